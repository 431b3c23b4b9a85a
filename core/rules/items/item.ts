import type { Dice } from "../../math/dice.ts";
import type { DamageType } from "../damage_types.ts";
import type { Effect } from "../effects/effect.ts";
import type { Use } from "../powers/power.ts";
import type { Size } from "../size.ts";

export const TRAININGS = ["simple", "martial", "natural", "light", "medium", "heavy", "shields"] as const;
export const WEAPON_PROPERTIES = ["finesse", "light", "reach", "thrown", "two_handed", "versatile", "ranged"] as const;
export const SLOTS = ["main_hand", "off_hand", "body"] as const;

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
  /** The bodies that it is made for. Absent when it suits all. */
  readonly sizes?: readonly Size[];
  /** What work it serves for, such as "axe" or "flame". */
  readonly tool?: string;
}

export interface Weapon extends Item {
  readonly kind: "weapon";
  readonly proficiency: Training;
  readonly damage: Dice;
  /** Its dice when the other hand is free. */
  readonly damage_versatile?: Dice;
  readonly damage_type: DamageType;
  readonly properties: readonly WeaponProperty[];
  /** Normal and long range, when shot or thrown. */
  readonly range_tiles?: readonly [number, number];
  readonly on_hit: readonly Effect[];
}

export interface Armor extends Item {
  readonly kind: "armor";
  readonly proficiency: Training;
  readonly ac: number;
  /** The most that Dexterity adds. At 0 it does not count at all, for better or worse. */
  readonly max_dex?: number;
}

export interface Shield extends Item {
  readonly kind: "shield";
  readonly ac: number;
}

export interface Consumable extends Item, Use {
  readonly kind: "consumable";
}

export interface Gear extends Item {
  readonly kind: "gear";
}

export type ItemDef = Weapon | Armor | Shield | Consumable | Gear;
