/** A preview shows the roll that will be made, and where its numbers come from. */
import { assertAlmostEquals, assertEquals, assertMatch } from "@std/assert";
import { entry } from "../../../../core/math/table.ts";
import { forecastAttack } from "../../../../core/rules/combat/attack_forecast.ts";
import { combatantOf } from "../../../../core/rules/combat/fight.ts";
import { forecastEffects, worthOfEffects } from "../../../../core/rules/effects/casting.ts";
import type { Forecast } from "../../../../core/rules/effects/effect.ts";
import type { Aim, Aimed } from "../../../../core/rules/powers/aim.ts";
import { aimDeed } from "../../../../core/rules/powers/use_power.ts";
import { isRefusal } from "../../../../core/rules/refusal.ts";
import { sheetOf } from "../../../../core/rules/sheet.ts";
import { type Arena, arena, knack, power, reflex } from "../../../support/arena.ts";
import { harm, inflict, unlessSaved, withTrick } from "../../../support/effects.ts";
import { only } from "../../../support/events.ts";

const POUNCE = { effects: [{ type: "leap" }, { type: "strike" }] };

function aimTrick({ battle, who }: Arena, aim: Aim): Aimed {
  const aimed = aimDeed(battle, who("A"), entry(battle.content.powers, "trick"), aim);
  if (isRefusal(aimed)) throw new Error(aimed.refused);
  return aimed;
}

function trickForecast(fight: Arena, aim: Aim = { target: "b" }): Forecast[] {
  const { casting, targets } = aimTrick(fight, aim);
  return forecastEffects(entry(fight.battle.content.powers, "trick").effects, casting, targets[0]!);
}

function swordForecast({ battle, who }: Arena): Forecast[] {
  return forecastAttack(battle, who("A"), sheetOf(battle.content, who("A").build).attacks[0]!, who("b"));
}

Deno.test("a strike after a leap is shown, weighed and rolled from the landing, past the cover", () => {
  const fight = withTrick("..... A..Tb .....", POUNCE);
  // +4 against AC 14 hits on 10 or more, for 1d8+3.
  assertAlmostEquals(trickForecast(fight)[1]!.chance!, 0.55);
  const { casting, targets } = aimTrick(fight, { target: "b" });
  assertAlmostEquals(worthOfEffects(entry(fight.battle.content.powers, "trick").effects, casting, targets), 0.55 * 7.5);
  assertEquals(only(fight.use("trick", "b", 10, 1), "attacked").outcome, "hit");
});

Deno.test("a leap is refused to one who is held, or who cannot land within reach", () => {
  assertEquals(
    [
      withTrick("A...b", POUNCE, { A: { conditions: ["grappled"] } }),
      withTrick("A..~b", POUNCE),
      withTrick("A~~~~~b", POUNCE),
    ].map((fight) => fight.whyNot(power("trick", "b"))),
    ["A is grappled, and cannot move.", "There is no room to land beside b.", "There is nowhere to land."],
  );
});

Deno.test("the odds count a reaction that is sure to come first, for as long as it is ready", () => {
  const parry = { on: "attacked", target: "self", reaction: true, effects: [inflict("sneak_stance")] };
  const fight = arena("Ab", { b: reflex(parry) });
  const [hit] = swordForecast(fight);
  assertAlmostEquals(hit!.chance!, 0.45);
  assertEquals([hit!.reasons!.at(-1), fight.conditions("b")], ["Reflex comes before the roll, and is counted", []]);
  combatantOf(fight.battle.fight, fight.who("b"))!.reaction = false;
  assertAlmostEquals(swordForecast(fight)[0]!.chance!, 0.55);
});

Deno.test("the odds count what is sure to befall the attacker, and name what is not sure", () => {
  const flash = arena("Ab", { b: reflex({ on: "attacked", effects: [inflict("blinded")] }) });
  assertAlmostEquals(swordForecast(flash)[0]!.chance!, 0.55 * 0.55);
  const glare = { on: "attacked", effects: [{ type: "save", ability: "CON", effects: [inflict("blinded")] }] };
  const [hit] = swordForecast(arena("Ab", { b: reflex(glare) }));
  assertAlmostEquals(hit!.chance!, 0.55);
  assertEquals(hit!.reasons!.at(-1), "Reflex comes before the roll, and may change it");
});

Deno.test("damage and healing are itemised, with the ability named and the weapon's own name left out", () => {
  const mighty = { ...knack({ type: "bonus", to: "damage", amount: 1 }), left: 5 };
  assertEquals(swordForecast(arena("Ab", { A: mighty }))[1]!.reasons, ["Damage: 1d8, +3, +1 Knack"]);
  const A = { ...mighty, ability_scores: { STR: 10, DEX: 10, CON: 10, INT: 10, WIS: 16, CHA: 10 } };
  const bolt = withTrick("A.b", { effects: [{ ...harm("2d6"), bonus: "primary" }] }, { A });
  assertEquals(trickForecast(bolt), [{ text: "6–16 force", reasons: ["Damage: 2d6, +3 WIS, +1 Knack"] }]);
  const salve = withTrick("A.b", { target: "ally", effects: [{ type: "heal", dice: "1d8", bonus: "primary" }] }, { A });
  assertEquals(trickForecast(salve, {}), [{ text: "heal 4–11", reasons: ["Healing: 1d8, +3 WIS"] }]);
});

Deno.test("a zone's rule is a reason, and not part of each target's line", () => {
  const fight = withTrick("A.b", { effects: [{ type: "zone", zone: "fire", rounds: 2 }] });
  assertEquals(trickForecast(fight), [
    { text: "Fire for 2 rounds", reasons: ["Fire: on entering or starting a turn there, 1d6 fire"] },
  ]);
});

Deno.test("a forecast says whose each roll is, and what a defence does to the damage", () => {
  const effects = [{
    type: "check",
    skill: "arcana",
    dc: 10,
    effects: [unlessSaved("DEX", [harm("1d6")], { dc: 12 })],
  }];
  const [check, save, damage] = trickForecast(withTrick("Ab", { effects }, { b: { weaknesses: ["force"] } }));
  assertMatch(check!.reasons![0]!, /^Your Arcana, \+\d against DC 10/);
  assertMatch(save!.reasons![0]!, /^Their DEX save, \+\d against DC 12/);
  assertEquals(damage, { text: "2–12 force", reasons: ["Damage: 1d6", "Weak to force: double damage"] });
});
