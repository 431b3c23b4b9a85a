/** The effect vocabulary: everything that a power, an item, a trigger or a zone can make happen. */
import type { Point } from "../../math/grid.ts";
import type { Ability } from "../abilities.ts";
import type { Until } from "../conditions/condition.ts";
import type { Creature } from "../creature.ts";
import type { DamageType } from "../damage_types.ts";
import type { Refusal } from "../refusal.ts";
import type { Scene } from "../scene.ts";
import type { AttackTag } from "../sheet.ts";
import type { Skill } from "../skills.ts";
import type { Growing } from "./growth.ts";
import type { Amount } from "./modifier.ts";
import type { Predicate } from "./predicate.ts";
import type { Wording } from "./wording.ts";

export interface Rolled extends Growing {
  readonly bonus?: Amount;
}

/** The effects that follow when a roll goes the user's way. */
export interface Gate {
  readonly effects: readonly Effect[];
}

interface Fields {
  damage: Rolled & { readonly damage_type: DamageType };
  heal: Rolled;
  temp_hp: Rolled;
  restore_mp: Rolled;
  drain_mp: Rolled;
  stabilise: unknown;
  condition: { readonly condition: string; readonly turns?: number; readonly until: Until };
  cure: { readonly conditions: readonly string[] };
  break_nerve: unknown;
  push: { readonly tiles: number };
  pull: { readonly tiles: number };
  /** The user goes to the free tile nearest to the aim, past anything and provoking nobody. */
  leap: unknown;
  gain: { readonly what: "action" | "movement" };
  /** With `half`, whoever saves still takes half of any damage. */
  save: Gate & { readonly ability: Ability; readonly dc?: number; readonly half: boolean };
  attack: Gate;
  /** An attack with the user's first weapon that reaches, of those that have the tag `using`. */
  strike: Gate & { readonly using?: AttackTag };
  /** With no `dc`, it is against the best passive Perception among the foes that the user's side can see. */
  check: Gate & { readonly skill: Skill | Ability; readonly dc?: number };
  contest: Gate & { readonly skill: Skill; readonly against: readonly Skill[] };
  summon: { readonly template: string; readonly count: number };
  /** It covers the power's area, or else `radius` tiles round the aim. */
  zone: { readonly zone: string; readonly rounds: number; readonly radius: number };
  /** Replaces the fixture that was aimed at, or clears it away. */
  scenery: { readonly becomes?: string };
  flee: unknown;
}

export type EffectType = keyof Fields;

/** `on` turns an effect on its user. `when` is asked of each target. */
export type Effect<Type extends EffectType = EffectType> = {
  [T in Type]: { readonly type: T; readonly on?: "self"; readonly when?: Predicate } & Fields[T];
}[Type];

/** One use of some effects. */
export interface Casting {
  readonly scene: Scene;
  readonly self: Creature;
  /** Whose strength it has: the user's, or that of whoever laid the aura or condition that it comes from. */
  readonly by: Creature;
  readonly name: string;
  readonly aim: Point;
  /** Where things are pushed from. */
  readonly origin: Point;
  /** The tiles of its area, if it has one. */
  readonly tiles?: () => readonly Point[];
  /** Whether it is a power of the user's own, to which their bonuses to damage apply. */
  readonly direct?: boolean;
  readonly ranged?: boolean;
  /** Whether what it leaves lasts only while the user concentrates. */
  readonly bound?: boolean;
  readonly critical?: boolean;
  /** Those who have saved for half. */
  readonly halved?: readonly Creature[];
}

/** One line of a preview. */
export interface Forecast {
  /** From 0 to 1, when the line is about a roll. */
  readonly chance?: number;
  readonly text: string;
  readonly reasons?: readonly string[];
}

/** All that the game knows of one type of effect. */
export interface Handler<Type extends EffectType> {
  /** Happens once for a whole casting, whoever the targets are. */
  readonly whole?: true;
  /** Makes sense outside a fight. */
  readonly peaceful?: true;
  /** Dice are rolled once, and shared by all the targets. */
  apply(effect: Effect<Type>, casting: Casting, targets: readonly Creature[]): void;
  /** What it is worth to the user to do this to a target, in hit points. Below 0 when it would do more harm than good. */
  worth(effect: Effect<Type>, casting: Casting, target: Creature): number;
  describe(effect: Effect<Type>, content: Wording): string;
  /** What a name in its description stands for, as sentences of their own. */
  gloss?(effect: Effect<Type>, content: Wording): string;
  /** Left out, the preview shows the description. */
  forecast?(effect: Effect<Type>, casting: Casting, target: Creature): Forecast[];
  /** For an effect that moves the user: the casting as later effects will find it, or why it cannot happen. */
  foresee?(effect: Effect<Type>, casting: Casting): Casting | Refusal;
  /** Why it could do nothing for a target. It is asked of what `foresee` gives. */
  futile?(effect: Effect<Type>, casting: Casting, target: Creature): Refusal | undefined;
}

export type Handlers<Type extends EffectType> = { readonly [T in Type]: Handler<T> };

/** Whether any of some effects, or of those that they lead to, passes a test. */
export function someEffect(effects: readonly Effect[], fits: (effect: Effect) => boolean): boolean {
  return effects.some((effect) => fits(effect) || "effects" in effect && someEffect(effect.effects, fits));
}

export function includesEffect(effects: readonly Effect[], type: EffectType): boolean {
  return someEffect(effects, (effect) => effect.type === type);
}
