import { assertEquals } from "@std/assert";
import { type Arena, arena, STARTING_DC } from "../../../support/arena.ts";
import { inflict, nextRound, withTrick } from "../../../support/effects.ts";
import { only, typesOf } from "../../../support/events.ts";
import { scores } from "../../../support/kit.ts";
import type { Fields } from "../../../support/rules.ts";

/** Whose turns pass, from the present one, while a creature still has a condition. */
function turnsUnder(fight: Arena, id: string): string {
  let turns = "";
  for (; fight.conditions(id).length > 0; fight.endTurn()) turns += fight.active();
  return turns;
}

function slowedBy(timing: Fields): Arena {
  const fight = withTrick("AbC", { effects: [inflict("slowed", timing)] });
  fight.use("trick", "b");
  return fight;
}

Deno.test("a turn begins with lasting harm, then the save, and a condition that is saved against hinders no more", () => {
  const fight = arena("Ab", { b: { conditions: ["poisoned"] } });
  assertEquals(typesOf(fight.endTurn(2, STARTING_DC)), [
    "triggered",
    "damaged",
    "tested",
    "condition_lost",
    "turn_began",
  ]);
  assertEquals(fight.odds("A").mode, "normal");
});

Deno.test("a sleeper who saves takes that turn, and one who fails loses it", () => {
  const activeAfter = (face: number) => {
    const fight = arena("AbC", { b: { conditions: ["asleep"] } });
    fight.endTurn(face);
    return fight.active();
  };
  assertEquals([STARTING_DC, STARTING_DC - 1].map(activeAfter), ["b", "C"]);
});

Deno.test("one whom lasting harm kills makes no save and takes no turn", () => {
  const fight = arena("Abc", { b: { left: 2, conditions: ["burning"] } });
  assertEquals([typesOf(fight.endTurn(2)), fight.active()], [["triggered", "damaged", "died", "turn_began"], "c"]);
});

Deno.test("the save against a condition is made against the DC of whoever caused it", () => {
  const fight = withTrick("Ab", { effects: [inflict("confused")] }, { A: { ability_scores: scores({ INT: 18 }) } });
  fight.use("trick", "b");
  assertEquals(only(fight.endTurn(1), "tested").dc, 8 + 2 + 4);
});

Deno.test("a condition is timed by its bearer's turns, this turn, or the start or end of its causer's next", () => {
  const timings = [{ turns: 2 }, ...["this_turn_end", "your_turn_start", "your_turn_end"].map((until) => ({ until }))];
  assertEquals(timings.map((timing) => turnsUnder(slowedBy(timing), "b")), ["AbCAb", "A", "AbC", "AbCA"]);
});

Deno.test("what lasts until the end of your next turn ends at your place in the order, even if you have died", () => {
  const fight = withTrick("AbCd", { effects: [inflict("slowed", { until: "your_turn_end" })] });
  fight.use("trick", "b");
  fight.endTurn();
  fight.who("A").life = { state: "dead" };
  assertEquals(turnsUnder(fight, "b"), "bCd");
});

Deno.test("the turn in which a creature puts a condition on itself is not one of those that it lasts", () => {
  const fight = withTrick("Ab", { target: "self", effects: [inflict("hasted", { turns: 1 })] });
  fight.use("trick");
  assertEquals(turnsUnder(fight, "A"), "AbA");
});

Deno.test("a condition that is caused again starts afresh, and does not add up", () => {
  const fight = slowedBy({ turns: 2 });
  nextRound(fight);
  fight.use("trick", "b");
  assertEquals([fight.conditions("b"), turnsUnder(fight, "b")], [["slowed"], "AbCAb"]);
});

Deno.test("the immune shrug a condition off", () => {
  const fight = withTrick("Ab", { effects: [inflict("slowed")] }, { b: { condition_immunities: ["slowed"] } });
  only(fight.use("trick", "b"), "condition_shrugged");
  assertEquals(fight.conditions("b"), []);
});

Deno.test("a member who falls sheds every condition but exhaustion", () => {
  const fight = arena("aB", { B: { left: 1, conditions: ["raging", "slowed", "exhausted"] } });
  fight.attack("B", 15, 1);
  assertEquals(fight.conditions("B"), ["exhausted"]);
});

Deno.test("a turn ends by itself when its owner can no longer act", () => {
  const fight = withTrick("Ab", { cost: "bonus", target: "self", effects: [inflict("stunned")] });
  fight.use("trick");
  assertEquals(fight.active(), "b");
});
