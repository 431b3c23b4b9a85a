import { assertEquals } from "@std/assert";
import { DAMAGE_TYPES } from "../../../../core/rules/damage_types.ts";
import { arena, knack, type Role } from "../../../support/arena.ts";
import { harm, unlessSaved, withTrick } from "../../../support/effects.ts";
import { only } from "../../../support/events.ts";

function taken(type: string, b: Role): number {
  return only(withTrick("Ab", { effects: [harm("7", type)] }, { b }).use("trick", "b"), "damaged").amount;
}

Deno.test("each of the twelve types of damage meets only its own defences", () => {
  assertEquals(DAMAGE_TYPES.length, 12);
  for (const type of DAMAGE_TYPES) {
    const others = DAMAGE_TYPES.filter((other) => other !== type);
    const roles = [{ immunities: [type] }, { weaknesses: [type] }, { resistances: [type] }, { immunities: others }];
    assertEquals(roles.map((role) => taken(type, role)), [0, 14, 3, 7], type);
  }
});

Deno.test("only the first that applies of immune, weak and resistant counts, and affinity never does", () => {
  const fire = ["fire"];
  assertEquals(taken("fire", { immunities: fire, weaknesses: fire, resistances: fire }), 0);
  assertEquals(taken("fire", { weaknesses: fire, resistances: fire }), 14);
  assertEquals(taken("fire", { resistances: fire, ...knack({ type: "resistant", to: fire }) }), 3);
  assertEquals(taken("fire", { affinity: "fire" }), 7);
});

Deno.test("27 fire, saved for half, on a resistant target is 13 and then 6", () => {
  const blast = { effects: [unlessSaved("DEX", [harm("27", "fire")], { half: true })] };
  const { steps, hp } = only(withTrick("Ab", blast, { b: { resistances: ["fire"] } }).use("trick", "b", 10), "damaged");
  assertEquals([steps, hp], [[{ label: "Saved", value: 13 }, { label: "Resistant", value: 6 }], 14]);
});

Deno.test("a condition's bonus comes before the save, and the save before a weakness", () => {
  const blast = { effects: [unlessSaved("DEX", [harm("4", "fire")], { half: true })] };
  const fight = withTrick("Ab", blast, { A: { conditions: ["raging"] }, b: { weaknesses: ["fire"] } });
  assertEquals(only(fight.use("trick", "b", 10), "damaged").amount, 2 * Math.floor((4 + 3) / 2));
});

Deno.test("temporary HP are lost first, after resistance", () => {
  const fight = arena("Ab", { b: { resistances: ["slashing"] } });
  fight.who("b").tempHp = 3;
  assertEquals(only(fight.attack("b", 15, 7), "damaged").absorbed, 3);
  assertEquals([fight.who("b").tempHp, fight.who("b").hp], [0, 20 - (10 / 2 - 3)]);
});
