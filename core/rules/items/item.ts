import type { Dice } from "../../math/dice.ts";
import type { DamageType } from "../damage_types.ts";
import type { Effect } from "../effects/effect.ts";
import type { BodyPart } from "../effects/natural_weapon.ts";
import type { Trait } from "../effects/trait.ts";
import type { Use } from "../powers/power.ts";
import type { GearSize } from "../size.ts";
import type { Skill } from "../skills.ts";

export const TRAININGS = ["simple", "martial", "natural", "light", "medium", "heavy", "shields"] as const;
export const WEAPON_PROPERTIES = ["finesse", "light", "reach", "thrown", "two_handed", "versatile", "ranged"] as const;
export const APPAREL_SLOTS = ["helm", "cloak", "boots", "pack"] as const;
export const SLOTS = ["main_hand", "off_hand", "body", ...APPAREL_SLOTS, "jaws", "paws", "crown"] as const;

export type Training = typeof TRAININGS[number];
export type WeaponProperty = typeof WEAPON_PROPERTIES[number];
export type Slot = typeof SLOTS[number];

interface Item {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  /** Flavour only. */
  readonly description?: string;
  readonly cost_fang: number;
  readonly weight_lb: number;
  /** The bodies that it is made for. Absent when size does not come into it. */
  readonly sizes?: readonly GearSize[];
  /** It is built to be let out and taken in, and so fits anyone. */
  readonly adaptive: boolean;
  /** It never wears out. */
  readonly rare: boolean;
  /** These apply while it is worn or wielded. */
  readonly traits: readonly Trait[];
  /** What work it serves for, such as "axe" or "flame". */
  readonly tool?: string;
}

/** What a weapon or an enhancer adds to the attacks that are made with it. */
interface Edged {
  readonly to_hit: number;
  /** How many faces below 20 are critical too. */
  readonly crit_range: number;
  readonly on_hit: readonly Effect[];
}

export interface Weapon extends Item, Edged {
  readonly kind: "weapon";
  readonly proficiency: Training;
  readonly damage: Dice;
  /** Its dice in both hands. */
  readonly damage_versatile?: Dice;
  readonly damage_type: DamageType;
  readonly properties: readonly WeaponProperty[];
  /** Normal and long range, when shot or thrown. */
  readonly range_tiles?: readonly [number, number];
}

export interface Enhancer extends Item, Edged {
  readonly kind: "enhancer";
  readonly part: BodyPart;
  readonly damage_bonus: number;
  readonly damage_type?: DamageType;
}

export interface Armor extends Item {
  readonly kind: "armor";
  readonly proficiency: Training;
  readonly ac: number;
  /** The most that Dexterity adds. At 0 it does not count at all, for better or worse. */
  readonly max_dex?: number;
  /** Anyone weaker is slowed by it. */
  readonly min_str: number;
}

export interface Shield extends Item {
  readonly kind: "shield";
  readonly ac: number;
}

export interface Consumable extends Item, Use {
  readonly kind: "consumable";
}

export const SCENT_USES = ["mask", "sharpen", "sample"] as const;

/** What something does to the party's trail or its nose, outside a fight. */
export interface ScentUse {
  readonly does: typeof SCENT_USES[number];
  /** For a sample, these run from when it is put on. */
  readonly hours: number;
  /** It is not used up. */
  readonly lasting: boolean;
}

export interface Gear extends Item {
  readonly kind: "gear";
  readonly slot?: typeof APPAREL_SLOTS[number];
  /** The skills that it helps with, when it is carried by someone trained to use it. */
  readonly aids: readonly Skill[];
  /** Why it can never be dropped, given away or left behind. */
  readonly keep?: "key" | "quest";
  readonly scent?: ScentUse;
  /** How many tiles the party sees in the dark, while anyone carries it. */
  readonly light?: number;
  /** What it adds to finding and disarming traps, while anyone carries it. */
  readonly traps?: number;
}

export type ItemDef = Weapon | Enhancer | Armor | Shield | Consumable | Gear;

export function isKept(def: ItemDef): boolean {
  return def.kind === "gear" && def.keep !== undefined;
}

export function scentUseOf(def: ItemDef): ScentUse | undefined {
  return def.kind === "gear" ? def.scent : undefined;
}

export function wearsOut({ kind, rare }: ItemDef): boolean {
  return !rare && (kind === "weapon" || kind === "armor" || kind === "shield");
}
