/** Effects that roll, and pass on to others when the roll goes the user's way. */
import { abilityModifier } from "../../abilities.ts";
import { checkName, checkTest, judge, passivePerception, rollCheck, rollSave, saveTest } from "../../checks.ts";
import { announceAttack, judgeAttack, reactToAttack, resolveAttack } from "../../combat/attack.ts";
import { forecastAttack, forecastHit } from "../../combat/attack_forecast.ts";
import { attackOdds, checkReach, worthOf } from "../../combat/attack_odds.ts";
import { type Creature, isUp } from "../../creature.ts";
import { chanceToBeat, chanceToReach, rollTest, type Test, type TestRoll } from "../../d20.ts";
import { refuse } from "../../refusal.ts";
import { SIGHT_RADIUS } from "../../scene.ts";
import { knownFoes } from "../../senses.ts";
import { type Attack, sheetOf } from "../../sheet.ts";
import type { Skill } from "../../skills.ts";
import { powerDc } from "../../stats.ts";
import { spoken } from "../../words.ts";
import { describeEffects, forecastEffects, resolve, whyFutile, worthOfEffects } from "../casting.ts";
import type { Casting, Effect, Handlers } from "../effect.ts";
import { hasFlag, isAble } from "../influences.ts";
import { explainTest } from "../itemise.ts";

/** The DC of a check against foes' Perception when none is in sight. */
const UNWATCHED_DC = 10;

function saveDc({ dc }: Effect<"save">, { scene, by }: Casting): number {
  return dc ?? powerDc({ scene, self: by }).total;
}

function chanceToFail(effect: Effect<"save">, casting: Casting, target: Creature): number {
  return 1 - chanceToReach(saveTest(casting.scene, target, effect.ability), saveDc(effect, casting));
}

/** Whether a target that saves is hurt all the same. */
function takesHalf({ half, ability }: Effect<"save">, { scene }: Casting, target: Creature): boolean {
  return half && !(ability === "DEX" && hasFlag(scene.content, target, "evasion"));
}

/** A forecast may hold several rolls by either side, so each says whose it is. */
function explainRoll(whose: string, test: Test, against: string): string[] {
  const [sum, ...edges] = explainTest(test, against);
  return [`${whose}, ${sum}`, ...edges];
}

/** A power's attack roll. Its effects do the damage. */
function powerAttack({ scene, by, name, ranged }: Casting): Attack {
  const { primary, scores, proficiency } = sheetOf(scene.content, by.build);
  return {
    id: name,
    name,
    icon: "",
    tags: ["power", ranged ? "ranged" : "melee"],
    toHit: [{ label: primary, value: abilityModifier(scores[primary]) }, { label: "Proficiency", value: proficiency }],
    dice: { count: 0, sides: 1, bonus: 0 },
    damageBonus: [],
    type: "force",
    range: SIGHT_RADIUS,
    longRange: SIGHT_RADIUS,
    drawbacks: [],
    onHit: [],
  };
}

/** Dice that have already fallen, as they count for one target. With no edge, that is the first d20. */
function readFor({ mode, edge, bonus }: Test, roll: TestRoll): TestRoll {
  const faces = mode === "normal" ? roll.faces.slice(0, 1) : roll.faces;
  const natural = mode === "advantage" ? Math.max(...faces) : Math.min(...faces);
  const total = roll.total + natural - roll.natural + bonus.total - roll.bonus.total;
  return { ...roll, mode, edge, faces, natural, bonus, total };
}

/** The first of the user's attacks that reaches, with some effects to follow a hit. */
function strikeOf(
  { effects, using }: Effect<"strike">,
  { scene, self, name }: Casting,
  target: Creature,
): Attack | undefined {
  const attack = sheetOf(scene.content, self.build).attacks.find((attack) =>
    !attack.throws && (using ? attack.tags.includes(using) : !attack.tags.includes("off_hand")) &&
    !checkReach(scene, self, attack, target)
  );
  return attack && { ...attack, power: { name, effects } };
}

/** A strike that does not reach yet is weighed and shown as if it did, since a pull may come before it. */
function likelyStrike(effect: Effect<"strike">, casting: Casting, target: Creature): Attack {
  const { attacks } = sheetOf(casting.scene.content, casting.self.build);
  const first = attacks.find(({ tags }) => effect.using && tags.includes(effect.using)) ?? attacks[0]!;
  return strikeOf(effect, casting, target) ?? { ...first, power: { name: casting.name, effects: effect.effects } };
}

function checkDc({ dc }: Effect<"check">, { scene, self }: Casting): number {
  if (dc !== undefined) return dc;
  const watchers = knownFoes(scene, self);
  return watchers.length > 0 ? Math.max(...watchers.map((foe) => passivePerception(scene, foe))) : UNWATCHED_DC;
}

function checkChance(effect: Effect<"check">, casting: Casting): number {
  return chanceToReach(checkTest(casting.scene, casting.self, effect.skill), checkDc(effect, casting));
}

/** The defender uses whichever skill serves it best. */
function defence({ against }: Effect<"contest">, { scene }: Casting, target: Creature): { skill: Skill; test: Test } {
  return against.map((skill) => ({ skill, test: checkTest(scene, target, skill) }))
    .reduce((best, next) => next.test.bonus.total > best.test.bonus.total ? next : best);
}

function contestChance(effect: Effect<"contest">, casting: Casting, target: Creature): number {
  return chanceToBeat(checkTest(casting.scene, casting.self, effect.skill), defence(effect, casting, target).test);
}

export const GATE_HANDLERS: Handlers<"save" | "attack" | "strike" | "check" | "contest"> = {
  save: {
    apply(effect, casting, targets) {
      const dc = saveDc(effect, casting);
      const saved = targets.filter((target) => rollSave(casting.scene, target, effect.ability, dc, casting.name));
      const struck = targets.filter((target) => !saved.includes(target) || takesHalf(effect, casting, target));
      if (struck.length > 0) resolve(effect.effects, { ...casting, halved: saved, critical: false }, struck);
    },
    worth(effect, casting, target) {
      const chance = chanceToFail(effect, casting, target);
      const damage = takesHalf(effect, casting, target) ? effect.effects.filter(({ type }) => type === "damage") : [];
      return chance * worthOfEffects(effect.effects, casting, [target]) +
        (1 - chance) * worthOfEffects(damage, casting, [target]) / 2;
    },
    describe: ({ ability, dc, half, effects }, content) =>
      `${dc ? `DC ${dc} ` : ""}${ability} save or ${describeEffects(effects, content)}` +
      (half ? " (half damage on a save)" : ""),
    forecast: (effect, casting, target) => [
      {
        chance: chanceToFail(effect, casting, target),
        text: `to fail the ${effect.ability} save${takesHalf(effect, casting, target) ? ", else half" : ""}`,
        reasons: explainRoll(
          `Their ${effect.ability} save`,
          saveTest(casting.scene, target, effect.ability),
          `DC ${saveDc(effect, casting)}`,
        ),
      },
      ...forecastEffects(effect.effects, casting, target),
    ],
  },
  attack: {
    /** Several targets share one throw of the dice, and each has its own cover and advantage. */
    apply({ effects }, casting, targets) {
      const { scene, self } = casting;
      const attack = powerAttack(casting);
      const aimed = targets.filter((target) => reactToAttack(scene, self, attack, target))
        .map((target) => ({ target, odds: attackOdds(scene, self, attack, target) }));
      const widest = aimed.find(({ odds }) => odds.mode !== "normal") ?? aimed[0];
      if (!widest || !isAble(scene.content, self)) return;
      const roll = rollTest(scene.roll, widest.odds);
      const verdicts = aimed.map(({ target, odds }) => (
        { target, mode: odds.mode, outcome: judgeAttack(scene, self, attack, target, odds, readFor(odds, roll)) }
      ));
      const hits = verdicts.filter(({ outcome }) => outcome !== "miss");
      const critical = hits.every(({ outcome }) => outcome === "critical");
      if (hits.length > 0) resolve(effects, { ...casting, critical }, hits.map(({ target }) => target));
      for (const { target, outcome, mode } of verdicts) announceAttack(scene, self, attack, target, outcome, mode);
    },
    worth: ({ effects }, casting, target) =>
      attackOdds(casting.scene, casting.self, powerAttack(casting), target).chance *
      worthOfEffects(effects, casting, [target]),
    describe: ({ effects }, content) => `attack for ${describeEffects(effects, content)}`,
    forecast: ({ effects }, casting, target) => [
      forecastHit(casting.scene, casting.self, powerAttack(casting), target),
      ...forecastEffects(effects, casting, target),
    ],
  },
  strike: {
    apply(effect, casting, targets) {
      for (const target of targets) {
        const attack = isUp(casting.self) && strikeOf(effect, casting, target);
        if (attack) resolveAttack(casting.scene, casting.self, attack, target);
      }
    },
    worth: (effect, casting, target) =>
      worthOf(casting.scene, casting.self, likelyStrike(effect, casting, target), target),
    describe: ({ effects, using = "weapon" }, content) =>
      `${using === "off_hand" ? "an" : "a"} ${using.replace("_", "-")} attack${
        effects.length > 0 ? ` (on a hit, also ${describeEffects(effects, content)})` : ""
      }`,
    forecast: (effect, casting, target) =>
      forecastAttack(casting.scene, casting.self, likelyStrike(effect, casting, target), target),
    futile(effect, casting, target) {
      if (strikeOf(effect, casting, target)) return undefined;
      return refuse(effect.using ? `No ${spoken(effect.using)} attack of yours reaches.` : "Out of reach.");
    },
  },
  check: {
    whole: true,
    apply(effect, casting, targets) {
      const passed = rollCheck(casting.scene, casting.self, effect.skill, checkDc(effect, casting));
      if (passed) resolve(effect.effects, casting, targets);
    },
    worth: (effect, casting, target) =>
      checkChance(effect, casting) * worthOfEffects(effect.effects, casting, [target]),
    describe: ({ skill, dc, effects }, content) =>
      `${checkName(skill)} against ${dc ? `DC ${dc}` : "your foes' Perception"}: ${describeEffects(effects, content)}`,
    forecast: (effect, casting, target) => [
      {
        chance: checkChance(effect, casting),
        text: `that you pass ${checkName(effect.skill)}`,
        reasons: explainRoll(
          `Your ${checkName(effect.skill)}`,
          checkTest(casting.scene, casting.self, effect.skill),
          `DC ${checkDc(effect, casting)}`,
        ),
      },
      ...forecastEffects(effect.effects, casting, target),
    ],
    futile: ({ effects }, casting, target) => whyFutile(effects, casting, [target]),
  },
  contest: {
    /** A tie goes to the defender. */
    apply(effect, casting, targets) {
      const { scene, self } = casting;
      for (const target of targets) {
        const { skill, test } = defence(effect, casting, target);
        const theirs = rollTest(scene.roll, test);
        scene.emit({ type: "tested", who: target.id, what: checkName(skill), roll: theirs, passed: true });
        const mine = rollTest(scene.roll, checkTest(scene, self, effect.skill));
        const won = judge(scene, self, `${checkName(effect.skill)} check`, mine, theirs.total + 1);
        if (won) resolve(effect.effects, casting, [target]);
      }
    },
    worth: (effect, casting, target) =>
      contestChance(effect, casting, target) * worthOfEffects(effect.effects, casting, [target]),
    describe: ({ skill, against, effects }, content) =>
      `${checkName(skill)} against ${against.map(checkName).join(" or ")}: ${describeEffects(effects, content)}`,
    forecast(effect, casting, target) {
      const { skill, test } = defence(effect, casting, target);
      const theirs = `their ${checkName(skill)} of d20 ${test.bonus.total < 0 ? "−" : "+"} ${
        Math.abs(test.bonus.total)
      }`;
      return [
        {
          chance: contestChance(effect, casting, target),
          text: `to win at ${checkName(effect.skill)}`,
          reasons: explainTest(checkTest(casting.scene, casting.self, effect.skill), theirs),
        },
        ...forecastEffects(effect.effects, casting, target),
      ];
    },
    futile: ({ effects }, casting, target) => whyFutile(effects, casting, [target]),
  },
};
