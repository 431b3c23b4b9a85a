import { assertAlmostEquals, assertEquals } from "@std/assert";
import { chanceToSneak, sneakPast, surprise } from "../../../../core/rules/combat/surprise.ts";
import { beginFirstTurn } from "../../../../core/rules/combat/turns.ts";
import { arena, knack } from "../../../support/arena.ts";
import { typesOf } from "../../../support/events.ts";
import { scores } from "../../../support/kit.ts";

/** The sharper of the two has a passive Perception of 10 + 2 + 2. */
const WATCH = { f: { ability_scores: scores({ WIS: 14 }), skills: ["perception"] } };

function unnoticed(...faces: number[]): boolean {
  const { battle, who, rolling } = arena("ABCD..ef", WATCH);
  let passed = false;
  rolling(faces, () => passed = sneakPast(battle, [..."ABCD"].slice(0, faces.length).map(who), [..."ef"].map(who)));
  return passed;
}

Deno.test("a group goes unnoticed when at least half of it passes Stealth against the sharpest watcher", () => {
  assertEquals([unnoticed(14), unnoticed(13)], [true, false]);
  assertEquals([unnoticed(14, 1, 14, 1), unnoticed(20, 13, 13, 13), unnoticed(20, 1, 1)], [true, false, false]);
});

Deno.test("the chance of sneaking is that of half the group passing, and keen senses add 5 to the DC", () => {
  const { battle, who } = arena("ABC..ef", { ...WATCH, e: knack({ type: "advantage", on: "check" }) });
  const one = 7 / 20;
  assertAlmostEquals(chanceToSneak(battle, [..."ABC"].map(who), [who("f")]), one ** 3 + 3 * one ** 2 * (1 - one));
  assertAlmostEquals(chanceToSneak(battle, [who("A")], [who("e")]), 6 / 20);
});

Deno.test("the surprised lose their first turn, and have no reaction until it has passed", () => {
  const fight = arena("aB.. c...");
  fight.battle.fight.turns = 0;
  fight.rolling([], () => {
    surprise(fight.battle, [fight.who("a"), fight.who("c")]);
    beginFirstTurn(fight.battle);
  });
  assertEquals([fight.active(), fight.conditions("a"), fight.conditions("c")], ["B", [], ["surprised"]]);
  assertEquals(typesOf(fight.move(2, 0, 1)), ["triggered", "attacked", "moved"]);
  assertEquals([typesOf(fight.endTurn()), fight.active()], [["turn_lost", "condition_lost", "turn_began"], "a"]);
});
