/** Traits, and the kinds that are made of the effect vocabulary alone. */
import * as z from "zod/mini";
import { CONDITION_ROLES } from "../../core/rules/conditions/condition.ts";
import type { RulesContent } from "../../core/rules/content.ts";
import { describeGrants, type Grants } from "../../core/rules/effects/grants.ts";
import { KNACKS } from "../../core/rules/effects/knacks.ts";
import { BODY_PARTS } from "../../core/rules/effects/natural_weapon.ts";
import type { Aura, Trait } from "../../core/rules/effects/trait.ts";
import { SHAPES } from "../../core/rules/powers/areas.ts";
import { SCHOOLS, SCOPES, type Use } from "../../core/rules/powers/power.ts";
import { LEAST_SIGHT, SIGHT_RADIUS } from "../../core/rules/scene.ts";
import { effectsWithout, few, turns, type Vocabulary, vocabulary } from "./effects.ts";
import {
  colour,
  dice,
  icon,
  id,
  keyOf,
  type KindSchemas,
  list,
  name,
  or,
  prose,
  type Ref,
  type Schema,
  shared,
  whole,
} from "./fields.ts";
import { ability, damageType, level, skill, tiles, training } from "./predicates.ts";

type Shape<T> = {
  readonly [Field in keyof T]-?:
    & Schema<T[Field]>
    & (undefined extends T[Field] ? { _zod: { optout: "optional" } } : unknown);
};

export const no = or(z.boolean(), false);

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

export const abilityMods = z.partialRecord(ability, whole(-4, 4));

const grantsSchema = (ref: Ref): Schema<Grants> =>
  z.partial(z.strictObject({
    ability_mods: abilityMods,
    skills: z.array(skill),
    saves: z.array(ability),
    trainings: z.array(training),
    hp_per_level: whole(1, 5),
    mp: whole(1, 50),
    carry_lb: whole(-50, 500),
    hit_die_bonus: whole(-5, 10),
    darkvision: whole(LEAST_SIGHT + 1, SIGHT_RADIUS),
    nimble_natural_weapons: z.boolean(),
    refits_gear: z.boolean(),
    knacks: z.array(keyOf(KNACKS)),
    welcome: z.array(
      z.strictObject({ trades: z.optional(few(ref("trades"))), access: z.enum(["peer", "insider", "authority"]) }),
    ),
  }));

function mechanics(ref: Ref, words: Vocabulary): Shape<Omit<Trait, "id" | "grants">> {
  return {
    name,
    description: z.optional(prose),
    flavour: z.optional(z.boolean()),
    modifiers: list(words.modifier),
    triggers: list(words.trigger),
    powers: list(ref("powers")),
    aura: z.optional(auraSchema(words)),
    natural_weapon: z.optional(z.strictObject({
      name,
      icon: or(icon, "fangs"),
      damage: dice,
      type: damageType,
      part: z.optional(z.enum(BODY_PARTS)),
      scaling_levels: list(level).check(z.maxLength(4)),
    })),
  };
}

export function characterMechanics(ref: Ref, words: Vocabulary): Shape<Omit<Trait, "id">> {
  return { ...mechanics(ref, words), grants: z.optional(grantsSchema(ref)) };
}

/** Text with no mechanics is an error, unless it owns up to being flavour. `remedy` names the fields that would do. */
function checkFlavour(
  { name, description, flavour }: Pick<Trait, "name" | "description" | "flavour">,
  hasMechanics: boolean,
  remedy: string,
  context: z.core.$RefinementCtx,
): void {
  const complain = (field: string, message: string) => context.addIssue({ code: "custom", path: [field], message });
  if (!flavour && !hasMechanics) {
    complain("name", `is "${name}", which does nothing: give it ${remedy}, or mark it "flavour": true`);
  } else if (flavour && hasMechanics) complain("flavour", "is for what does nothing, and this has mechanics");
  else if (flavour && !description) complain("flavour", 'needs a "description"');
}

export function hasMechanics(trait: Omit<Trait, "id">): boolean {
  const { modifiers, triggers, powers, aura, natural_weapon, grants = {} } = trait;
  const parts = modifiers.length + triggers.length + powers.length + describeGrants(grants).length;
  return parts > 0 || aura !== undefined || natural_weapon !== undefined;
}

export function doesSomething(trait: Omit<Trait, "id">, context: z.core.$RefinementCtx): void {
  checkFlavour(
    trait,
    hasMechanics(trait),
    '"modifiers", "triggers", "powers", an "aura" or a "natural_weapon"',
    context,
  );
}

export function traitSchema(ref: Ref, words: Vocabulary): Schema<Trait> {
  return z.strictObject({ id, ...mechanics(ref, words) }).check(z.superRefine(doesSomething));
}

export const characterTraitSchema = shared((ref): Schema<Trait> =>
  z.strictObject({ id, ...characterMechanics(ref, vocabulary(ref)) }).check(z.superRefine(doesSomething))
);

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
    effects: few(effect),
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
      flavour: no,
      school: z.optional(keyOf(SCHOOLS)),
      classes: list(ref("classes")),
      level: or(level, 1),
      cost: or(z.enum(["action", "bonus", "free"]), "action"),
      mp: or(whole(0, 100), 0),
      uses: z.optional(z.strictObject({ count: whole(1, 20), per: z.enum(["fight", "rest"]) })),
      cooldown: or(whole(0, 20), 0),
      concentration: no,
      universal: no,
      ...useFields(ref, words),
      effects: or(few(words.effect), []),
    }).check(
      canBeAimed,
      z.superRefine((power, context) => checkFlavour(power, power.effects.length > 0, '"effects"', context)),
    ),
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
    }).check(z.superRefine(doesSomething)),
    zones: z.strictObject({
      id,
      name,
      icon,
      colour,
      slow: no,
      obscures: no,
      effects: effectsWithout(words.effect, "zone", "strike"),
    }).check(
      z.refine(
        ({ slow, obscures, effects }) => slow || obscures || effects.length > 0,
        'does nothing: give it "effects", "slow" or "obscures"',
      ),
    ),
  };
}
