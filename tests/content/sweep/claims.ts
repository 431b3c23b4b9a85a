/** Splits traits and uses into the smallest things that they claim to do, each with the pack as it would be without it. */
import type { Content } from "../../../core/play/content.ts";
import type { Effect } from "../../../core/rules/effects/effect.ts";
import type { Grants } from "../../../core/rules/effects/grants.ts";
import type { Modifier } from "../../../core/rules/effects/modifier.ts";
import type { Predicate } from "../../../core/rules/effects/predicate.ts";
import type { Aura, Influence, Occasion, Trait, Trigger } from "../../../core/rules/effects/trait.ts";
import type { Use } from "../../../core/rules/powers/power.ts";
import type { Bearers } from "./bearers.ts";
import type { Drill } from "./drills.ts";
import {
  BY_OCCASION,
  type Gauntlet,
  gauntletFor,
  groundsForEffect,
  groundsForModifier,
  groundsForTrigger,
  type Luck,
  lucksFor,
  only,
  strikes,
} from "./evidence.ts";
import { askedOfSelf, narrowings } from "./needs.ts";
import { knackProbe, type Probe, welcomeProbe } from "./society.ts";

export interface Context {
  /** Where it is in the pack. */
  readonly name: string;
  readonly bearers: Bearers;
  readonly needs: readonly (Predicate | undefined)[];
  /** The id of the condition that it is part of, which its bearer must be under. */
  readonly condition?: string;
  /** It is part of this, and so acts on those round its bearer. */
  readonly aura?: Aura;
}

export interface Claim extends Context {
  readonly without: () => Content;
  /** Absent for what is written on the sheet. */
  readonly gauntlet?: Gauntlet;
  /** For what works among people: it must find what it looks for with the claim, and not without. */
  readonly probe?: Probe;
  readonly lucks?: readonly Luck[];
  /** If it is an effect, any difference will not do: it must leave its own sign. */
  readonly effect?: Effect;
}

/** The pack with something else in one thing's place. */
export type Swap<T> = (other: T) => Content;

const SOLITARY: readonly Occasion[] = ["fight_start", "turn_start", "turn_end", "died"];

function within(context: Context, part: string, ...needs: (Predicate | undefined)[]): Context {
  return { ...context, name: `${context.name} > ${part}`, needs: [...context.needs, ...needs] };
}

/** `onSelf` says that their target is their user. */
export function effectClaims(
  context: Context,
  effects: readonly Effect[],
  swap: Swap<readonly Effect[]>,
  gauntlet: Gauntlet,
  onSelf = false,
): Claim[] {
  return effects.flatMap((effect, index) => {
    const fallsOnSelf = onSelf || effect.on === "self";
    const when = effect.when && onSelf ? askedOfSelf(effect.when) : effect.when;
    const here = within(context, effect.type, when, groundsForEffect(effect, fallsOnSelf ? "self" : "target"));
    const without = () => swap(effects.toSpliced(index, 1));
    if (!("effects" in effect)) return [{ ...here, without, gauntlet, effect }];
    const swapInner: Swap<readonly Effect[]> = (inner) => swap(effects.with(index, { ...effect, effects: inner }));
    const inner = effectClaims(here, effect.effects, swapInner, gauntlet, fallsOnSelf);
    // A roll may be refused as futile unless what it leads to has something to work on.
    return [{ ...here, needs: inner[0]?.needs ?? here.needs, without, gauntlet, effect }, ...inner];
  });
}

export function useClaims(context: Context, use: Use, swap: Swap<readonly Effect[]>, drill: Drill): Claim[] {
  const isOwn = use.target === "self" || use.target === "party";
  const needs = [...context.needs, use.requires && isOwn ? askedOfSelf(use.requires) : use.requires];
  return effectClaims({ ...context, needs }, use.effects, swap, only(drill), use.target === "self" && !use.area);
}

/** A list of immunities or resistances is as many modifiers as it has entries. */
function singly(modifier: Modifier): Modifier[] {
  switch (modifier.type) {
    case "immune":
    case "weak":
    case "resistant":
      return modifier.to.map((type) => ({ ...modifier, to: [type] }));
    case "condition_immunity":
      return modifier.to.map((condition) => ({ ...modifier, to: [condition] }));
    default:
      return [modifier];
  }
}

function labelOf(modifier: Modifier): string {
  if ("to" in modifier) return `${modifier.type} to ${modifier.to}`;
  if ("on" in modifier) return `${modifier.type} on ${modifier.on}`;
  return modifier.type === "flag" ? modifier.flag : modifier.type;
}

/** Each alternative in a predicate must count for something where no other holds. */
function alternativeClaims(whole: Claim, when: Predicate | undefined, swap: Swap<Predicate>): Claim[] {
  return narrowings(when).map((narrower, index) => ({
    ...whole,
    ...within(whole, `alternative ${index + 1}`, { test: "not", of: narrower }),
    without: () => swap(narrower),
  }));
}

function modifierClaims(context: Context, modifiers: readonly Modifier[], swap: Swap<readonly Modifier[]>): Claim[] {
  return modifiers.flatMap((modifier, index) => {
    const whole = {
      ...within(context, labelOf(modifier), modifier.when, groundsForModifier(modifier)),
      without: () => swap(modifiers.toSpliced(index, 1)),
      gauntlet: gauntletFor(modifier),
      lucks: lucksFor(modifier),
    };
    const swapWhen: Swap<Predicate> = (when) => swap(modifiers.with(index, { ...modifier, when }));
    return [whole, ...alternativeClaims(whole, modifier.when, swapWhen)];
  });
}

function triggerClaims(context: Context, trigger: Trigger, swap: Swap<Trigger>): Claim[] {
  const { on, when, target } = trigger;
  const claims = effectClaims(
    within(context, `on ${on}`, when, groundsForTrigger(trigger)),
    trigger.effects,
    (effects) => swap({ ...trigger, effects }),
    BY_OCCASION[on],
    target === "self" || target === "other" && SOLITARY.includes(on),
  );
  return [...claims, ...alternativeClaims(claims[0]!, when, (when) => swap({ ...trigger, when }))];
}

function influenceClaims<T extends Omit<Influence, "name">>(context: Context, influence: T, swap: Swap<T>): Claim[] {
  const { modifiers, triggers } = influence;
  return [
    ...modifierClaims(context, modifiers.flatMap(singly), (modifiers) => swap({ ...influence, modifiers })),
    ...triggers.flatMap((trigger, index) =>
      triggerClaims(context, trigger, (other) => swap({ ...influence, triggers: triggers.with(index, other) }))
    ),
  ];
}

/** Each knack is a claim of its own, and so is each trade that a welcome names. */
function socialClaims(context: Context, { knacks = [], welcome = [] }: Grants, swap: Swap<Grants>): Claim[] {
  return [
    ...knacks.map((knack, index) => ({
      ...within(context, `knack ${knack}`),
      without: () => swap({ knacks: knacks.toSpliced(index, 1) }),
      probe: knackProbe(knack),
    })),
    ...welcome.flatMap(({ trades = [undefined], access }, index) =>
      trades.map((trade) => ({
        ...within(context, `welcome from ${trade ?? "its clade"}`),
        without: () => swap({ welcome: welcome.toSpliced(index, 1) }),
        probe: welcomeProbe(access, trade),
      }))
    ),
  ];
}

/** All but the powers that it grants. */
export function traitClaims(context: Context, trait: Trait, swap: Swap<Trait>): Claim[] {
  const { aura, natural_weapon, grants = {} } = trait;
  const claims = influenceClaims(context, trait, swap);
  if (aura) {
    claims.push(...influenceClaims({ ...within(context, "aura"), aura }, aura, (aura) => swap({ ...trait, aura })));
  }
  if (natural_weapon) {
    claims.push({
      ...within(context, "natural weapon", { test: "attack_is", tag: "natural" }),
      without: () => swap({ ...trait, natural_weapon: undefined }),
      gauntlet: strikes,
    });
  }
  claims.push(...socialClaims(context, grants, (other) => swap({ ...trait, grants: { ...grants, ...other } })));
  for (const field of Object.keys(grants).filter((field) => field !== "knacks" && field !== "welcome")) {
    const without = () => swap({ ...trait, grants: { ...grants, [field]: undefined } });
    claims.push({ ...within(context, `grants ${field}`), without });
  }
  return claims;
}
