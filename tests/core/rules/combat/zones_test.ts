import { assertEquals } from "@std/assert";
import { type Arena, BOW } from "../../../support/arena.ts";
import { harm, nextRound, withTrick } from "../../../support/effects.ts";
import { ofType } from "../../../support/events.ts";
import type { Fields } from "../../../support/rules.ts";

const COALS: Fields = { effects: [harm("3", "fire")] };

/** A has laid a zone for two rounds, over the tiles within one of (3, 0), and still has its action. */
function laid(map: string, patch: Fields): Arena {
  const powers = { gust: { range: 10, effects: [{ type: "push", tiles: 1 }] } };
  const trick = { cost: "bonus", target: "tile", effects: [{ type: "zone", zone: "patch", rounds: 2 }] };
  const fight = withTrick(map, trick, { A: { attacks: [BOW] } }, { zones: { patch }, powers });
  fight.use("trick", { x: 3, y: 0 });
  return fight;
}

Deno.test("a zone befalls whoever enters it, once in a turn, and again when they begin a turn there", () => {
  const fight = laid("A.......b", COALS);
  assertEquals(ofType(fight.move(4, 0), "damaged").length, 1);
  nextRound(fight);
  assertEquals(fight.who("A").hp, 20 - 2 * 3);
});

Deno.test("a zone befalls someone who is pushed into it", () => {
  const fight = laid("Ab....", COALS);
  fight.use("gust", "b");
  assertEquals(fight.who("b").hp, 17);
});

Deno.test("a zone lasts its rounds after the turn in which it was laid, even if whoever laid it dies", () => {
  const fight = laid("A..b...C", COALS);
  fight.who("A").life = { state: "dead" };
  for (let turn = 0; turn < 10; turn++) fight.endTurn();
  assertEquals([fight.who("b").hp, fight.battle.fight.zones], [20 - 2 * 3, []]);
});

Deno.test("a move goes round harmful ground when there is movement enough", () => {
  const fight = laid(".A...... ........ .......b", COALS);
  fight.move(5, 1);
  assertEquals(fight.who("A").hp, 20);
});

Deno.test("a slow zone costs double, and fog hides what is behind it from both sides until it lifts", () => {
  const mired = laid("A.......b", { slow: true });
  mired.move(3, 0);
  assertEquals(mired.battle.fight.turn.movement, 6 - (1 + 2 + 2));
  const fight = laid("A.....b", { obscures: true });
  assertEquals(fight.whyNot(fight.strike("b")), "You see no such foe.");
  for (let round = 0; round < 3; round++) nextRound(fight);
  assertEquals(fight.whyNot(fight.strike("b")), undefined);
});
