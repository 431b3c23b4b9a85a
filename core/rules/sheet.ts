import type { Dice } from "../math/dice.ts";
import { entry } from "../math/table.ts";
import type { Scores } from "./abilities.ts";
import { characterSheet } from "./character/character_sheet.ts";
import type { Look, RulesContent, Trait } from "./content.ts";
import type { Build } from "./creature.ts";
import type { DamageType } from "./damage_types.ts";
import type { Training, WeaponProperty } from "./items/item.ts";
import type { Size } from "./size.ts";
import type { Term } from "./tally.ts";
import { templateSheet } from "./template_sheet.ts";

export type AttackTag = WeaponProperty | "melee" | "natural" | "weapon";

/** One way to strike, before the target and the moment are taken into account. */
export interface Attack {
  /** Unique on its sheet. */
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  readonly tags: readonly AttackTag[];
  readonly toHit: readonly Term[];
  readonly dice: Dice;
  readonly damageBonus: readonly Term[];
  readonly type: DamageType;
  /** In tiles. For a melee attack, both are its reach. */
  readonly range: number;
  readonly longRange: number;
  /** Standing reasons for disadvantage. */
  readonly drawbacks: readonly string[];
}

/** A creature's numbers as its build gives them. The modifiers of its traits apply on top, when a number is used. */
export interface Sheet {
  readonly look: Look;
  /** Such as "Wolf-Folk Fangsworn". */
  readonly title: string;
  readonly size: Size;
  readonly level: number;
  readonly proficiency: number;
  readonly scores: Scores;
  readonly maxHp: number;
  readonly ac: readonly Term[];
  readonly speedFeet: number;
  readonly wearing: readonly Training[];
  readonly attacks: readonly Attack[];
  readonly traits: readonly Trait[];
}

/** Keyed by a character, which is never changed in place, or by a template. */
const remembered = new WeakMap<object, { content: RulesContent; sheet: Sheet }>();

function remember<T extends object>(
  content: RulesContent,
  key: T,
  derive: (content: RulesContent, key: T) => Sheet,
): Sheet {
  let known = remembered.get(key);
  if (known?.content !== content) remembered.set(key, known = { content, sheet: derive(content, key) });
  return known.sheet;
}

export function sheetOf(content: RulesContent, build: Build): Sheet {
  return build.kind === "character"
    ? remember(content, build, characterSheet)
    : remember(content, entry(content.npc_templates, build.template), templateSheet);
}
