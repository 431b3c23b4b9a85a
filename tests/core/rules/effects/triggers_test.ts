import { assert, assertEquals } from "@std/assert";
import { OCCASIONS } from "../../../../core/rules/effects/trait.ts";
import type { RulesEvent } from "../../../../core/rules/events.ts";
import { arena, reflex, type Role } from "../../../support/arena.ts";
import { harm, health, nextRound, withTrick } from "../../../support/effects.ts";
import { ofType } from "../../../support/events.ts";
import type { Fields } from "../../../support/rules.ts";

/** It has a trait named for each occasion, which does nothing but be noticed. */
const ALERT: Role = {
  traits: OCCASIONS.map((on) => ({
    id: on,
    name: on,
    triggers: [{ on, target: "self", effects: [{ type: "temp_hp", dice: "0" }] }],
  })),
};

function occasionsIn(events: readonly RulesEvent[]): string {
  return ofType(events, "triggered").map(({ who, trait }) => `${who} ${trait}`).join(", ");
}

Deno.test("a miss, a hit and a kill each set off their own occasions, on both sides", () => {
  const exchange = (hp: number, ...faces: number[]) =>
    occasionsIn(arena("Abc", { A: ALERT, b: { ...ALERT, hp } }).attack("b", ...faces));
  assertEquals(exchange(20, 2), "b attacked, A miss, A attack, b missed_by");
  assertEquals(exchange(20, 15, 1), "b attacked, b damaged, A hit, A attack, b hit_by");
  assertEquals(exchange(4, 15, 1), "b attacked, b felled, b died, A kill, A hit, A attack");
});

Deno.test("one turn's end comes before the next one's start", () => {
  assertEquals(occasionsIn(arena("Ab", { A: ALERT, b: ALERT }).endTurn()), "A turn_end, b turn_start");
});

Deno.test("a power against a foe counts as an attack, and felling a friend is not a kill", () => {
  const blast = { target: "tile", area: { shape: "sphere", size: 1 }, effects: [harm("5")] };
  const fight = withTrick("A..bC", blast, { A: ALERT, C: { left: 1 } });
  assertEquals(occasionsIn(fight.use("trick", { x: 3, y: 0 })), "A attack");
});

Deno.test("a trigger is aimed at the other party, its owner, the nearest foe, or all foes or allies in its radius", () => {
  const struck = (aim: Fields) => {
    const fight = arena("ec.Ab.D..F", { A: reflex({ on: "turn_end", effects: [harm("1")], ...aim }) });
    return ofType(fight.endTurn(), "damaged").map(({ who }) => who).join("");
  };
  const aims = [{}, { target: "self" }, { target: "nearest_foe" }, { target: "foes" }, { target: "foes", radius: 2 }];
  assertEquals([...aims, { target: "allies", radius: 3 }].map(struck), ["A", "A", "b", "bce", "bc", "D"]);
  const thorny = arena("Ab", { b: reflex({ on: "hit_by", effects: [harm("2")] }) });
  thorny.attack("b", 15, 1);
  assertEquals(thorny.who("A").hp, 18);
});

Deno.test("a trigger can be limited to once a turn, a round or a fight, or take the reaction", () => {
  const timesWith = (limit: Fields) => {
    const twice = { attacks_per_action: 2 };
    const fight = arena("AcB", { A: twice, B: twice, c: reflex({ on: "missed_by", effects: [harm("1")], ...limit }) });
    for (let turn = 0; turn < 6; turn++, fight.endTurn()) {
      if (fight.active() !== "c") { for (let blow = 0; blow < 2; blow++) fight.attack("c", 1); }
    }
    return 40 - fight.who("A").hp - fight.who("B").hp;
  };
  const limits = [{}, { once_per: "turn" }, { once_per: "round" }, { once_per: "fight" }, { reaction: true }];
  assertEquals(limits.map(timesWith), [8, 4, 2, 1, 2]);
});

Deno.test("a trigger whose question is answered no is not used up", () => {
  const when = { test: "hp_below", who: "self", percent: 50 };
  const fight = arena("Ab", { b: reflex({ on: "damaged", when, once_per: "fight", effects: [harm("5")] }) });
  fight.attack("b", 15, 7);
  nextRound(fight);
  assertEquals(fight.who("A").hp, 20);
  fight.attack("b", 15, 1);
  assertEquals(fight.who("A").hp, 15);
});

Deno.test("a death can set off another", () => {
  const bomb = { hp: 4, ...reflex({ on: "died", target: "allies", radius: 1, effects: [harm("4")] }) };
  const fight = arena("Abcd.e", { b: bomb, c: bomb });
  fight.attack("b", 15, 1);
  assertEquals(health(fight, "bcde"), [0, 0, 16, 20]);
});

Deno.test("two triggers that set each other off stop after four, and the next deed starts afresh", () => {
  const spite = reflex({ on: "damaged", effects: [harm("1")] });
  const fight = arena("Ab", { A: spite, b: spite });
  for (let round = 0; round < 2; round++, nextRound(fight)) {
    assertEquals(ofType(fight.attack("b", 15, 1), "triggered").length, 4);
  }
});

Deno.test("a crowd in which every wound hurts every foe is bounded too", () => {
  const spite = { hp: 999, ...reflex({ on: "damaged", target: "foes", effects: [harm("1")] }) };
  const ids = "ABCDEFGHijklmnop";
  const fight = arena(`${ids.slice(0, 8)} ${ids.slice(8)}`, Object.fromEntries([...ids].map((id) => [id, spite])));
  assert(ofType(fight.attack("i", 15, 1), "triggered").length <= 100);
});
