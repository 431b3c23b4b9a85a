import { assertEquals } from "@std/assert";
import { type Arena, arena, power } from "../../../support/arena.ts";
import { health, nextRound } from "../../../support/effects.ts";
import { typesOf } from "../../../support/events.ts";

const THERE = { x: 1, y: 0 };

function zonesIn({ battle }: Arena): [string, number[]][] {
  return battle.fight.zones.map(({ id, tiles }) => [id, tiles.filter(({ y }) => y === 0).map(({ x }) => x)]);
}

function fixtureIn({ battle }: Arena): string | undefined {
  return battle.board.fixtureAt(THERE.x, THERE.y)?.id;
}

Deno.test("a tipped barrel rolls four tiles on, bowls over those who fail to dodge, and leaves slick ground", () => {
  const fight = arena("A0b..cd");
  fight.use("tip_barrel", THERE, 10, 12, 13, 3, 4);
  assertEquals([health(fight, "bcd"), fight.conditions("b"), fight.conditions("c")], [[13, 17, 20], ["prone"], []]);
  assertEquals([fixtureIn(fight), zonesIn(fight)], [undefined, [["slick", [2, 3, 4, 5]]]]);
});

Deno.test("a failed check on the scenery spends the action and changes nothing else", () => {
  const fight = arena("A0b");
  assertEquals(typesOf(fight.use("tip_barrel", THERE, 9)), ["power_used", "tested"]);
  assertEquals([fixtureIn(fight), fight.battle.fight.turn.actions], ["barrel", 0]);
});

Deno.test("kicked coals set foes burning and leave fire on the ground", () => {
  const fight = arena("A*b.c");
  fight.use("kick_coals", THERE, 10, 12, 3, 4);
  assertEquals([health(fight, "bc"), fight.conditions("b")], [[13, 20], ["burning"]]);
  assertEquals([fixtureIn(fight), zonesIn(fight)], ["rubble", [["fire", [2, 3]]]]);
});

Deno.test("a dead tree is toppled onto a line of foes, and a pillar onto the nearest", () => {
  const felling = arena("A1b..c", {}, { marks: { 1: "dead_tree" } });
  felling.use("topple_tree", THERE, 13, 12, 12, 1, 2, 3);
  assertEquals([health(felling, "bc"), felling.conditions("c"), fixtureIn(felling)], [[14, 14], ["prone"], "stump"]);
  const heaving = arena("A1b..c", {}, { marks: { 1: "pillar" } });
  heaving.use("heave_over", THERE, 14, 12, 1, 2, 3);
  assertEquals([health(heaving, "bc"), heaving.conditions("b"), fixtureIn(heaving)], [[14, 20], ["dazed"], "rubble"]);
});

Deno.test("a barred door stops everyone until it is forced", () => {
  const fight = arena("A+..b");
  const through = { type: "move", to: { x: 2, y: 0 } } as const;
  fight.use("bar_door", THERE, 8);
  assertEquals(fight.whyNot(through), "You cannot get there this turn.");
  nextRound(fight);
  fight.use("force_door", THERE, 10);
  assertEquals(fight.whyNot(through), undefined);
});

Deno.test("scenery must be in reach, of the right kind, and clear of bodies", () => {
  const blocked = arena("A+.b");
  blocked.who("b").at = { ...blocked.who("b").at, ...THERE };
  assertEquals(blocked.whyNot(power("bar_door", THERE)), "Someone is in the way.");
  assertEquals(arena("A.0b").whyNot(power("tip_barrel", { x: 2, y: 0 })), "Out of reach.");
  assertEquals(arena("A#b #0.").whyNot(power("tip_barrel", { x: 1, y: 1 })), "Out of reach.");
  assertEquals(arena("A*b").whyNot(power("tip_barrel", THERE)), "It does not work on that.");
});
