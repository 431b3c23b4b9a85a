import { entry } from "../../../math/table.ts";
import { breakNerve, isReasonable } from "../../combat/morale.ts";
import type { Until } from "../../conditions/condition.ts";
import { afflict, endConditions, isImmuneTo } from "../../conditions/lifecycle.ts";
import { turnWorthOf } from "../../conditions/weight.ts";
import { type Creature, isUp, whyDown } from "../../creature.ts";
import { refuse } from "../../refusal.ts";
import type { Scene } from "../../scene.ts";
import { sheetOf } from "../../sheet.ts";
import { powerDc } from "../../stats.ts";
import { listed, plural, uncapitalised } from "../../words.ts";
import { valueTo } from "../casting.ts";
import { describeCondition, ofOthers } from "../describe.ts";
import type { Casting, Effect, Handlers } from "../effect.ts";

/** A fight seldom lasts long enough for later turns to count. */
const TURNS_THAT_COUNT = 2.5;

const ENDINGS: Readonly<Record<Exclude<Until, "their_turn_end">, string>> = {
  this_turn_end: "this turn",
  your_turn_start: "until your next turn",
  your_turn_end: "until the end of your next turn",
};

function weightOf({ scene }: Casting, target: Creature, id: string, turns: number | null | undefined): number {
  const def = entry(scene.content.conditions, id);
  const { maxHp, level } = sheetOf(scene.content, target.build);
  const worth = turnWorthOf(def, (target.hp + maxHp) / 2, level) * Math.min(TURNS_THAT_COUNT, turns ?? Infinity);
  return def.kind === "affliction" ? -worth : worth;
}

function curable({ conditions }: Effect<"cure">, target: Creature): Creature["conditions"] {
  return target.conditions.filter(({ id }) => conditions.includes(id));
}

function dormantOf({ dormant }: Scene, target: Creature, among: readonly string[]): string[] {
  return dormant?.on(target).filter((id) => among.includes(id)) ?? [];
}

export const CONDITION_HANDLERS: Handlers<"condition" | "cure" | "break_nerve"> = {
  condition: {
    apply({ condition, turns, until }, { scene, by, bound = false }, targets) {
      const dc = powerDc({ scene, self: by }).total;
      for (const target of targets) afflict(scene, target, condition, { source: by.id, dc, bound, turns, until });
    },
    worth({ condition, turns, until }, casting, target) {
      const { scene } = casting;
      const wasted = target.conditions.some(({ id }) => id === condition) || isImmuneTo(scene, target, condition);
      if (wasted || !isUp(target)) return 0;
      const lasting = until === "their_turn_end" ? turns ?? entry(scene.content.conditions, condition).turns : 1;
      return valueTo(casting, target, weightOf(casting, target, condition, lasting));
    },
    describe({ condition, turns, until }, content) {
      const def = entry(content.conditions, condition);
      const count = turns ?? def.turns;
      const lasting = until !== "their_turn_end" ? ` ${ENDINGS[until]}` : count ? ` for ${plural(count, "turn")}` : "";
      return def.name + lasting;
    },
    gloss({ condition }, content) {
      const def = entry(content.conditions, condition);
      const text = describeCondition(content, def);
      return `${def.name}: ${def.kind === "affliction" ? ofOthers(text) : uncapitalised(text)}`;
    },
    forecast(effect, { scene }, target) {
      const text = this.describe(effect, scene.content);
      if (isImmuneTo(scene, target, effect.condition)) return [{ text: `no ${text}`, reasons: ["Immune"] }];
      const def = entry(scene.content.conditions, effect.condition);
      return [{ text, reasons: [`${def.name}: ${describeCondition(scene.content, def)}`] }];
    },
    futile: (_effect, _casting, target) => whyDown(target),
  },
  cure: {
    peaceful: true,
    apply({ conditions }, { scene }, targets) {
      for (const target of targets) {
        endConditions(scene, target, ({ id }) => conditions.includes(id));
        for (const id of dormantOf(scene, target, conditions)) scene.dormant?.lift(target, id);
      }
    },
    worth: (effect, casting, target) =>
      curable(effect, target)
        .reduce((total, { id, turns }) => total - valueTo(casting, target, weightOf(casting, target, id, turns)), 0),
    describe: ({ conditions }, content) => `end ${listed(conditions.map((id) => entry(content.conditions, id).name))}`,
    futile: (effect, { scene }, target) =>
      curable(effect, target).length + dormantOf(scene, target, effect.conditions).length > 0
        ? undefined
        : refuse(`${target.name} has nothing that this would end.`),
  },
  break_nerve: {
    apply: (_, { scene }, targets) => targets.forEach((target) => breakNerve(scene, target)),
    worth: (_, casting, target) => isReasonable(casting.scene, target) ? valueTo(casting, target, -target.hp) : 0,
    describe: () => "it surrenders, runs or offers terms, as its nature is",
    futile: (_, { scene }, target) =>
      isReasonable(scene, target) ? undefined : refuse(`${target.name} is past reasoning with.`),
  },
};
