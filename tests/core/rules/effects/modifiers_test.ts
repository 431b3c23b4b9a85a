import { assertEquals } from "@std/assert";
import { attackOdds } from "../../../../core/rules/combat/attack_odds.ts";
import { adjustDamage } from "../../../../core/rules/combat/damage.ts";
import { sheetOf } from "../../../../core/rules/sheet.ts";
import { checkTest, saveTest } from "../../../../core/rules/checks.ts";
import { ROLLS, type Stat, STATS, testOf, TESTS } from "../../../../core/rules/effects/modifier.ts";
import { attacksPerAction, initiativeTest, powerDc, speedInFeet } from "../../../../core/rules/stats.ts";
import { type Arena, arena, knack, type Role } from "../../../support/arena.ts";
import { harm, nextRound, withTrick } from "../../../support/effects.ts";
import { only } from "../../../support/events.ts";
import { scores } from "../../../support/kit.ts";

function numbersOf(role: Role): Record<Stat, number> {
  const heal = { target: "self", effects: [{ type: "heal", dice: "1" }] };
  const { battle: scene, who, odds, use } = withTrick("Ab", heal, { A: { ...role, left: 1 } });
  const moment = { scene, self: who("A") };
  return {
    attack: odds("b").bonus.total,
    damage: odds("b").damageBonus.total,
    crit_range: 21 - odds("b").criticalOn,
    ac: odds("A").ac.total,
    initiative: initiativeTest(moment).bonus.total,
    death_save: testOf(moment, "death_save", []).bonus.total,
    save: saveTest(scene, who("A"), "WIS").bonus.total,
    check: checkTest(scene, who("A"), "stealth").bonus.total,
    speed_ft: speedInFeet(moment).total,
    attacks: attacksPerAction(moment),
    power_dc: powerDc(moment).total,
    damage_taken: adjustDamage(scene, who("A"), 5, "fire").amount,
    attacks_against:
      attackOdds(scene, who("b"), sheetOf(scene.content, who("b").build).attacks[0]!, who("A")).bonus.total,
    healing: only(use("trick"), "healed").amount,
  };
}

function withAura(
  map: string,
  affects: string,
  mechanics: Role = { modifiers: [{ type: "bonus", to: "attack", amount: 1 }] },
): Arena {
  const bearer = { traits: [{ id: "banner", name: "Banner", aura: { radius: 2, affects, ...mechanics } }] };
  return arena(map, { C: bearer, D: bearer, e: bearer });
}

Deno.test("a bonus changes the one number that it names", () => {
  const plain = numbersOf({});
  for (const to of STATS) {
    assertEquals(numbersOf(knack({ type: "bonus", to, amount: 2 })), { ...plain, [to]: plain[to] + 2 });
  }
});

Deno.test("a bonus can be an ability's modifier, the best of them, proficiency or level", () => {
  // 1,800 XP is challenge 5.
  const adept = { ability_scores: scores({ CON: 14, CHA: 18 }), xp_award: 1800 };
  const bonusOf = (amount: string) => numbersOf({ ...adept, ...knack({ type: "bonus", to: "ac", amount }) }).ac - 14;
  assertEquals(["CON", "primary", "proficiency", "level"].map(bonusOf), [2, 4, 3, 5]);
});

Deno.test("advantage, disadvantage and a bonus die go to the one kind of roll that they name", () => {
  for (const on of ROLLS) {
    for (const type of ["advantage", "disadvantage"]) {
      const { battle: scene, who, odds } = arena("Ab", { b: knack({ type, on }) });
      const modes = [...TESTS.map((kind) => testOf({ scene, self: who("b") }, kind, []).mode), odds("b").mode];
      assertEquals<string[]>(modes, ROLLS.map((kind) => kind === on ? type : "normal"));
    }
  }
  for (const to of TESTS) {
    const { battle: scene, who } = arena("Ab", { b: knack({ type: "bonus_die", to, dice: "1d4" }) });
    assertEquals(TESTS.filter((kind) => testOf({ scene, self: who("b") }, kind, []).boons.length > 0), [to]);
  }
});

Deno.test("an aura reaches allies within its radius, and two of one name do not add up", () => {
  const toHit = (map: string) => withAura(map, "allies").odds("b").bonus.total;
  assertEquals(["C.Ab", "C..Ab", "CDAb", "eAb"].map(toHit), [5, 4, 5, 4]);
});

Deno.test("an aura does nothing for its bearer, and ends when the bearer falls", () => {
  const fight = withAura("CAb", "allies");
  fight.who("C").life = { state: "stable" };
  assertEquals(fight.odds("b").bonus.total, 4);
  assertEquals(withAura("Cd", "allies").odds("d").bonus.total, 4);
});

Deno.test("an aura on foes can hurt those who end a turn near", () => {
  const fight = withAura("A.e..F", "foes", { triggers: [{ on: "turn_end", effects: [harm("2")] }] });
  nextRound(fight);
  assertEquals([..."AeF"].map((id) => fight.who(id).hp), [18, 20, 20]);
});
