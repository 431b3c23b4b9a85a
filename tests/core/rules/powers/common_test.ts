/** The actions that anyone can take. Disengage is with opportunity attacks, and Parley and Flee with morale. */
import { assertEquals } from "@std/assert";
import { type Arena, arena, BOW, power } from "../../../support/arena.ts";
import { nextRound } from "../../../support/effects.ts";
import { only } from "../../../support/events.ts";
import { scores } from "../../../support/kit.ts";

const SHARP_ARCHER = { attacks: [BOW], ability_scores: scores({ WIS: 16 }) };

function hidden(): Arena {
  const fight = arena("A=..b", { A: { attacks: [BOW] }, b: SHARP_ARCHER });
  fight.use("hide", undefined, 13);
  return fight;
}

function grappling(): Arena {
  const fight = arena("..Ab.c");
  fight.use("grapple", "b", 5, 6);
  return fight;
}

Deno.test("Dodge puts attacks at disadvantage until the dodger's next turn", () => {
  const fight = arena("Ab");
  fight.use("dodge");
  fight.endTurn();
  assertEquals(fight.odds("A").edge.disadvantage, ["Dodging"]);
  nextRound(fight);
  assertEquals(fight.odds("A").mode, "normal");
});

Deno.test("Help gives an ally advantage on one attack, if it is made before the helper's next turn", () => {
  const fight = arena("ABc", { B: { attacks_per_action: 2 } });
  fight.use("help", "B");
  fight.endTurn();
  assertEquals([only(fight.attack("c", 1, 2), "attacked").roll.mode, fight.odds("c").mode], ["advantage", "normal"]);
  const idle = arena("ABc");
  idle.use("help", "B");
  nextRound(idle);
  assertEquals(idle.conditions("B"), []);
});

Deno.test("Hide needs cover from every foe, and Stealth that meets the passive Perception of those in sight", () => {
  assertEquals(arena("c.A=.b").whyNot(power("hide")), "Only when you are behind cover or out of sight.");
  const dcIn = (map: string) => only(arena(map, { b: SHARP_ARCHER }).use("hide", undefined, 1), "tested").dc;
  assertEquals(["A=..b", "A#..b"].map(dcIn), [13, 10]);
});

Deno.test("the hidden cannot be attacked from afar, but are found by a foe who comes beside them", () => {
  const fight = hidden();
  fight.endTurn();
  assertEquals(fight.whyNot(fight.strike("A")), "You see no such foe.");
  fight.who("b").at = { ...fight.who("b").at, x: 0, y: 1 };
  assertEquals(fight.whyNot(fight.strike("A")), undefined);
});

Deno.test("an attack from hiding has advantage, and gives the attacker away", () => {
  const fight = hidden();
  nextRound(fight);
  assertEquals([only(fight.attack("b", 1, 2), "attacked").roll.mode, fight.conditions("A")], ["advantage", []]);
});

Deno.test("ending a turn in the open ends hiding", () => {
  const fight = arena("A..b", { A: { conditions: ["hidden"] } });
  fight.endTurn();
  assertEquals(fight.conditions("A"), []);
});

Deno.test("a Shove that wins at Athletics drives a foe back a tile and knocks it prone", () => {
  const after = (mine: number) => {
    const fight = arena("Ab..");
    fight.use("shove", "b", 10, mine);
    return [fight.picture(), fight.conditions("b")];
  };
  assertEquals([10, 11].map(after), [[["Ab.."], []], [["A.b."], ["prone"]]]);
});

Deno.test("nobody shoves or grapples a foe two sizes larger, or through the corner between two walls", () => {
  for (const id of ["shove", "grapple"]) {
    assertEquals(arena("Abbb .bbb .bbb").whyNot(power(id, "b")), "Only when the target is at most one size larger.");
    assertEquals(arena("Abbb .bbb .bbb", { A: { size: "medium_large" } }).whyNot(power(id, "b")), undefined);
    assertEquals(arena("A# #b").whyNot(power(id, "b")), "You see no such foe.");
  }
});

Deno.test("a grapple holds from round to round, until the held breaks free with Athletics against 12", () => {
  const fight = grappling();
  fight.endTurn();
  fight.use("break_free", undefined, 11);
  nextRound(fight);
  assertEquals(fight.conditions("b"), ["grappled"]);
  fight.use("break_free", undefined, 12);
  assertEquals(fight.whyNot({ type: "move", to: { x: 4, y: 0 } }), undefined);
});

Deno.test("a grapple ends when the holder walks off or falls", () => {
  const left = grappling();
  left.move(1, 0, 1);
  const felled = grappling();
  felled.who("A").hp = 1;
  felled.endTurn();
  felled.attack("A", 15, 1);
  assertEquals([left.conditions("b"), felled.conditions("b")], [[], []]);
});

Deno.test("Stabilise is Medicine against 10, for a dying ally in reach", () => {
  const stateAfter = (face: number) => {
    const fight = arena("AB.c");
    assertEquals(fight.whyNot(power("stabilise", "B")), "B is not dying.");
    Object.assign(fight.who("B"), { hp: 0, life: { state: "dying", successes: 0, failures: 2 } });
    fight.use("stabilise", "B", face);
    return [fight.who("B").life.state, fight.who("B").hp];
  };
  assertEquals([9, 10].map(stateAfter), [["dying", 0], ["stable", 0]]);
});
