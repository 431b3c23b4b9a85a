/// <reference lib="dom" />
import { assert, assertEquals } from "@std/assert";
import { type CreatureView, type GameEvent, observe } from "../../../core/mod.ts";
import { strollsBetween } from "../../../game/render/strolls.ts";
import { TIMES } from "../../../game/render/beats.ts";
import { Troupe } from "../../../game/render/troupe.ts";
import { startGame } from "../../support/games.ts";
import { present } from "../../support/present.ts";

const view = observe(startGame());
const { hero, creatures } = view;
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

Deno.test("a token is half way at half time, and the troupe then comes to rest", () => {
  const troupe = new Troupe(() => {}, () => true);
  troupe.settle({ ...view, creatures: [hero, walker] });
  troupe.update(1000);
  const after = { ...view, clock: view.clock + 10, creatures: [hero, east(walker, 1)] };
  troupe.perform([], after, () => troupe.settle(after));
  const token = present(troupe.tokens.get(walker.id));
  assert(troupe.update(TIMES.step / 2));
  assertEquals(token.x, walker.at.x + 1);
  assert(!troupe.update(TIMES.step / 2));
  assertEquals(token.x, walker.at.x + 1.5);
});
