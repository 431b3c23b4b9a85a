/** Traits, and the kinds that are made of the effect vocabulary alone. */
import * as z from "zod/mini";
import { CONDITION_ROLES } from "../../core/rules/conditions/condition.ts";
import type { RulesContent } from "../../core/rules/content.ts";
import type { Aura, Trait } from "../../core/rules/effects/trait.ts";
import { SHAPES } from "../../core/rules/powers/areas.ts";
import { SCOPES, type Use } from "../../core/rules/powers/power.ts";
import { some, turns, type Vocabulary } from "./effects.ts";
import {
  colour,
  dice,
  icon,
  id,
  type KindSchemas,
  list,
  name,
  or,
  prose,
  type Ref,
  type Schema,
  whole,
} from "./fields.ts";
import { ability, damageType, tiles } from "./predicates.ts";

type Shape<T> = {
  readonly [Field in keyof T]-?:
    & Schema<T[Field]>
    & (undefined extends T[Field] ? { _zod: { optout: "optional" } } : unknown);
};

const no = or(z.boolean(), false);

function auraSchema({ modifier, trigger }: Vocabulary): Schema<Aura> {
  return z.strictObject({
    radius: tiles,
    affects: z.enum(["allies", "foes"]),
    modifiers: list(modifier),
    triggers: list(trigger),
  })
    .check(
      z.refine(({ modifiers, triggers }) => modifiers.length + triggers.length > 0, 'needs "modifiers" or "triggers"'),
      z.refine(
        ({ modifiers }) => modifiers.every(({ type }) => type !== "flag"),
        "cannot give a flag: have it cause a condition",
      ),
    );
}

function mechanics(ref: Ref, words: Vocabulary): Shape<Omit<Trait, "id">> {
  return {
    name,
    modifiers: list(words.modifier),
    triggers: list(words.trigger),
    powers: list(ref("powers")),
    aura: z.optional(auraSchema(words)),
    natural_weapon: z.optional(z.strictObject({ name, icon: or(icon, "fangs"), damage: dice, type: damageType })),
  };
}

const doesSomething = z.refine<Omit<Trait, "id">>(
  ({ modifiers, triggers, powers, aura, natural_weapon }) =>
    modifiers.length + triggers.length + powers.length > 0 || aura !== undefined || natural_weapon !== undefined,
  'has an entry that does nothing: give it "modifiers", "triggers", "powers", an "aura" or a "natural_weapon"',
);

export function featureSchema(ref: Ref, words: Vocabulary): Schema<Omit<Trait, "id">> {
  return z.strictObject(mechanics(ref, words)).check(doesSomething);
}

export function traitSchema(ref: Ref, words: Vocabulary): Schema<Trait> {
  return z.strictObject({ id, ...mechanics(ref, words) }).check(doesSomething);
}

export function useFields(ref: Ref, { predicate, effect }: Vocabulary): Shape<Use> {
  return {
    target: z.enum(SCOPES),
    range: or(tiles, 1),
    area: z.optional(
      z.strictObject({
        shape: z.enum(SHAPES),
        size: whole(1, 12),
        affects: or(z.enum(["all", "foes", "allies"]), "all"),
      }),
    ),
    fixtures: list(ref("fixtures")),
    requires: z.optional(predicate),
    effects: some(effect),
  };
}

export const canBeAimed = z.superRefine<Use>(({ target, area, fixtures }, context) => {
  const complain = (field: string, message: string) => context.addIssue({ code: "custom", path: [field], message });
  const centred = target === "self" && area?.shape === "sphere";
  if (area && !centred && target !== "tile" && target !== "fixture") {
    complain("target", 'must be "tile" for an area, or "self" for a sphere round the user');
  }
  if (fixtures.length > 0 !== (target === "fixture")) {
    complain("fixtures", 'goes with the target "fixture", and it with them');
  }
});

export function effectKinds(
  ref: Ref,
  words: Vocabulary,
): KindSchemas<Pick<RulesContent, "powers" | "conditions" | "zones">> {
  return {
    powers: z.strictObject({
      id,
      name,
      icon: or(icon, "dice-twenty-faces-twenty"),
      description: z.optional(prose),
      cost: or(z.enum(["action", "bonus", "free"]), "action"),
      mp: or(whole(0, 100), 0),
      uses: z.optional(z.strictObject({ count: whole(1, 20), per: z.enum(["fight", "rest"]) })),
      cooldown: or(whole(0, 20), 0),
      concentration: no,
      universal: no,
      ...useFields(ref, words),
    }).check(canBeAimed),
    conditions: z.strictObject({
      id,
      ...mechanics(ref, words),
      icon,
      kind: z.enum(["affliction", "buff"]),
      turns: z.optional(turns),
      save: z.optional(ability),
      held: no,
      lasting: no,
      role: z.optional(z.enum(CONDITION_ROLES)),
    }).check(doesSomething),
    zones: z.strictObject({ id, name, icon, colour, slow: no, obscures: no, effects: list(words.effect) }).check(
      z.refine(
        ({ slow, obscures, effects }) => slow || obscures || effects.length > 0,
        'does nothing: give it "effects", "slow" or "obscures"',
      ),
    ),
  };
}
