import { assertEquals } from "@std/assert";
import { entry } from "../../../../core/math/table.ts";
import { describeItem, describeTrait } from "../../../../core/rules/effects/describe.ts";
import type { Modifier } from "../../../../core/rules/effects/modifier.ts";
import type { Predicate } from "../../../../core/rules/effects/predicate.ts";
import { type Arena, arena, BOW, dice, knack } from "../../../support/arena.ts";
import { content } from "../../../support/content.ts";

const FIRST_ROUND: Predicate = { test: "first_round" };
const RANGED: Predicate = { test: "attack_is", tag: "ranged" };

/** Whether a bonus to A's damage with a sword applies, after some change to the fight. */
function applies(when: Predicate, change: (fight: Arena) => unknown = () => {}, ...others: Modifier[]): boolean {
  const fight = arena("Ab", { A: knack({ type: "bonus", to: "damage", amount: 1, when }, ...others) });
  change(fight);
  return fight.odds("b").damageBonus.terms.some(({ label }) => label === "Knack");
}

function textOf(...modifiers: Modifier[]): string {
  return describeTrait({ name: "Knack", modifiers });
}

Deno.test("exactly half health is not below half, and one wound is not unhurt", () => {
  const bloodied: Predicate = { test: "hp_below", who: "target", percent: 50 };
  assertEquals([10, 9].map((hp) => applies(bloodied, ({ who }) => who("b").hp = hp)), [false, true]);
  const unhurt: Predicate = { test: "unhurt", who: "self" };
  assertEquals([20, 19].map((hp) => applies(unhurt, ({ who }) => who("A").hp = hp)), [true, false]);
});

Deno.test("the first round ends when everyone has had a turn", () => {
  assertEquals([applies(FIRST_ROUND), applies(FIRST_ROUND, ({ endTurn }) => [endTurn(), endTurn()])], [true, false]);
});

Deno.test("conditions combine with all, any and not", () => {
  assertEquals(applies({ test: "all", of: [FIRST_ROUND, RANGED] }), false);
  assertEquals(applies({ test: "any", of: [FIRST_ROUND, RANGED] }), true);
  assertEquals(applies({ test: "not", of: RANGED }), true);
});

Deno.test("advantage that has been cancelled does not count as having advantage", () => {
  const advantage: Modifier = { type: "advantage", on: "attack" };
  assertEquals(applies({ test: "has_advantage" }, undefined, advantage), true);
  assertEquals(applies({ test: "has_advantage" }, undefined, advantage, { ...advantage, type: "disadvantage" }), false);
});

Deno.test("a defender's trait asks about the attack that is coming", () => {
  const b = knack({ type: "bonus", to: "ac", amount: 2, when: RANGED });
  assertEquals(arena("A.b", { A: { attacks: [BOW] }, b }).odds("b").ac.total, 16);
  assertEquals(arena("Ab", { b }).odds("b").ac.total, 14);
});

Deno.test("a trait's text is told from its mechanics", () => {
  assertEquals(textOf({ type: "bonus", to: "ac", amount: -1, when: RANGED }), "-1 AC when the attack is ranged.");
  assertEquals(
    textOf({ type: "bonus", to: "ac", amount: "CON", when: { test: "unarmoured" } }),
    "+CON AC without armour.",
  );
  assertEquals(
    textOf({ type: "advantage", on: "initiative" }, { type: "extra_damage", dice: dice("1d6"), when: FIRST_ROUND }),
    "Advantage on initiative. +1d6 damage in the first round.",
  );
  const natural_weapon = { name: "Bite", icon: "fangs", damage: dice("1d8"), type: "piercing" } as const;
  assertEquals(describeTrait({ name: "Jaws", modifiers: [], natural_weapon }), "Bite: 1d8 piercing.");
});

Deno.test("a negated condition reads as an exception", () => {
  const when: Predicate = { test: "not", of: FIRST_ROUND };
  assertEquals(textOf({ type: "bonus", to: "speed_ft", amount: 5, when }), "+5 ft speed except in the first round.");
});

Deno.test("conditions within conditions are bracketed, so that the text has one reading", () => {
  const when: Predicate = { test: "all", of: [{ test: "unarmoured" }, { test: "any", of: [FIRST_ROUND, RANGED] }] };
  assertEquals(
    textOf({ type: "bonus", to: "attack", amount: 1, when }),
    "+1 to hit without armour and (in the first round or when the attack is ranged).",
  );
});

Deno.test("an item's text is told from its numbers", () => {
  const ids = ["rend_sword", "shortbow", "hatchet", "chain_shirt", "ring_mail", "round_shield", "healing_draught"];
  assertEquals(ids.map((id) => describeItem(entry(content.items, id))), [
    "1d8 slashing (1d10 in two hands) · martial",
    "1d6 piercing · simple · two handed · range 16/64 tiles",
    "1d6 slashing · simple · tool: axe",
    "AC 13 + DEX (up to 2) · medium armour",
    "AC 14 · heavy armour",
    "+2 AC",
    "Heals 2d4+2",
  ]);
});
