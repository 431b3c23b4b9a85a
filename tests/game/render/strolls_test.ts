import { assert, assertEquals } from "@std/assert";
import { type CreatureView, type GameEvent, observe } from "../../../core/mod.ts";
import { strollsBetween } from "../../../game/render/strolls.ts";
import { startGame } from "../../support/games.ts";
import { present } from "../../support/present.ts";

const { hero, creatures } = observe(startGame());
const walker = present(creatures.find(({ doing }) => doing));

function east(one: CreatureView, tiles: number): CreatureView {
  return { ...one, at: { ...one.at, x: one.at.x + tiles } };
}

function glides(tiles: number, isClear: boolean): boolean[] {
  return strollsBetween([walker], [east(walker, tiles)], [], () => isClear).map(({ glides }) => glides);
}

Deno.test("a townsperson glides a step or two, or further in the clear, and otherwise fades in", () => {
  assertEquals([glides(0, true), glides(2, false), glides(6, true)], [[], [true], [true]]);
  assertEquals([glides(6, false), glides(20, true)], [[false], [false]]);
});

Deno.test("there is no stroll for the party, a newcomer, or someone whose move is an event", () => {
  const moved: GameEvent = { type: "moved", who: walker.id, from: walker.at, to: east(walker, 1).at };
  assert(strollsBetween([hero], [east(hero, 1), walker], [], () => true).length === 0);
  assertEquals(strollsBetween([walker], [east(walker, 1)], [moved], () => true), []);
});
