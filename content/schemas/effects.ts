/** The effect vocabulary. */
import * as z from "zod/mini";
import { ABILITIES } from "../../core/rules/abilities.ts";
import { UNTILS } from "../../core/rules/conditions/condition.ts";
import { type Effect, type EffectType, includesEffect } from "../../core/rules/effects/effect.ts";
import { type Amount, DEFENCES, FLAGS, type Modifier, ROLLS, STATS, TESTS } from "../../core/rules/effects/modifier.ts";
import type { Predicate } from "../../core/rules/effects/predicate.ts";
import { OCCASIONS, type Trigger, TRIGGER_TARGETS } from "../../core/rules/effects/trait.ts";
import { SKILLS } from "../../core/rules/skills.ts";
import { dice, list, or, type Ref, type Schema, shared, whole } from "./fields.ts";
import { ability, attackTag, damageType, predicateSchema, skill, tiles } from "./predicates.ts";

export interface Vocabulary {
  readonly predicate: Schema<Predicate>;
  readonly effect: Schema<Effect>;
  readonly modifier: Schema<Modifier>;
  readonly trigger: Schema<Trigger>;
}

const MOST_LISTED = 20;

const amount: Schema<Amount> = z.union([whole(-100, 100), z.enum([...ABILITIES, "primary", "proficiency", "level"])]);
const dc = z.optional(whole(1, 40));
const growing = { dice, grows_every: z.optional(whole(1, 19)) };

export const turns: Schema<number> = whole(1, 100);

/** A list of one or more, and short enough to be gone through in every turn of a fight. */
export function few<T>(item: Schema<T>): Schema<T[]> {
  return z.array(item).check(z.minLength(1), z.maxLength(MOST_LISTED));
}

/** A list of effects that may not hold some types at any depth, since those would lead back to it without end. */
export function effectsWithout(effect: Schema<Effect>, ...types: EffectType[]): Schema<Effect[]> {
  return list(effect).check(...types.map((type) =>
    z.refine<Effect[]>(
      (effects) => !includesEffect(effects, type),
      `cannot hold a "${type}", which could set these effects off again without end. Put it in a trigger or a power`,
    )
  ));
}

function effectSchema(ref: Ref, predicate: Schema<Predicate>): Schema<Effect> {
  const common = { on: z.optional(z.literal("self")), when: z.optional(predicate) };
  const rolled = { ...common, ...growing, bonus: z.optional(amount) };
  const effect: Schema<Effect> = z.lazy(() => {
    const gate = { ...common, effects: few(effect) };
    return z.discriminatedUnion("type", [
      z.strictObject({ type: z.literal("damage"), ...rolled, damage_type: damageType }),
      z.strictObject({ type: z.enum(["heal", "temp_hp", "restore_mp", "drain_mp"]), ...rolled }),
      z.strictObject({ type: z.enum(["stabilise", "break_nerve", "leap", "flee"]), ...common }),
      z.strictObject({
        type: z.literal("condition"),
        ...common,
        condition: ref("conditions"),
        turns: z.optional(turns),
        until: or(z.enum(UNTILS), "their_turn_end"),
      }),
      z.strictObject({ type: z.literal("cure"), ...common, conditions: few(ref("conditions")) }),
      z.strictObject({ type: z.enum(["push", "pull"]), ...common, tiles }),
      z.strictObject({ type: z.literal("gain"), ...common, what: z.enum(["action", "movement"]) }),
      z.strictObject({ type: z.literal("save"), ...gate, ability, dc, half: or(z.boolean(), false) }),
      z.strictObject({ type: z.literal("attack"), ...gate }),
      z.strictObject({ type: z.literal("strike"), ...common, effects: list(effect), using: z.optional(attackTag) }),
      z.strictObject({ type: z.literal("check"), ...gate, skill: z.enum([...SKILLS, ...ABILITIES]), dc }),
      z.strictObject({ type: z.literal("contest"), ...gate, skill, against: few(skill) }),
      z.strictObject({
        type: z.literal("summon"),
        ...common,
        template: ref("npc_templates"),
        count: or(whole(1, 4), 1),
      }),
      z.strictObject({
        type: z.literal("zone"),
        ...common,
        zone: ref("zones"),
        rounds: turns,
        radius: or(whole(0, 6), 1),
      }),
      z.strictObject({ type: z.literal("scenery"), ...common, becomes: z.optional(ref("fixtures")) }),
    ]);
  });
  return effect;
}

function buildVocabulary(ref: Ref): Vocabulary {
  const predicate = predicateSchema(ref);
  const effect = effectSchema(ref, predicate);
  const when = z.optional(predicate);
  return {
    predicate,
    effect,
    modifier: z.discriminatedUnion("type", [
      z.strictObject({
        type: z.literal("bonus"),
        to: z.enum(STATS),
        amount: amount.check(z.refine((n) => n !== 0, "is 0, so this does nothing")),
        when,
      }),
      z.strictObject({
        type: z.literal("bonus_die"),
        to: z.enum(TESTS),
        dice: dice.check(
          z.refine(
            ({ count, sides, bonus }) => count === 1 && sides <= 20 && bonus === 0,
            'must be one die, like "1d4"',
          ),
        ),
        when,
      }),
      z.strictObject({ type: z.enum(["advantage", "disadvantage"]), on: z.enum(ROLLS), when }),
      z.strictObject({ type: z.enum(["extra_damage", "critical_damage"]), ...growing, when }),
      z.strictObject({ type: z.enum(DEFENCES), to: few(damageType), when }),
      z.strictObject({ type: z.literal("condition_immunity"), to: few(ref("conditions")), when }),
      z.strictObject({ type: z.literal("flag"), flag: z.enum(FLAGS) }),
    ]),
    trigger: z.strictObject({
      on: z.enum(OCCASIONS),
      when,
      target: or(z.enum(TRIGGER_TARGETS), "other"),
      radius: z.optional(tiles),
      reaction: or(z.boolean(), false),
      once_per: z.optional(z.enum(["turn", "round", "fight"])),
      effects: few(effect),
    }),
  };
}

export const vocabulary = shared(buildVocabulary);
