import type { Dice } from "../math/dice.ts";
import { entry } from "../math/table.ts";
import type { Ability, Scores } from "./abilities.ts";
import { characterSheet, type Particulars } from "./character/character_sheet.ts";
import type { Look, NpcTemplate, RulesContent } from "./content.ts";
import type { Build } from "./creature.ts";
import type { DamageType } from "./damage_types.ts";
import { type Effect, includesEffect } from "./effects/effect.ts";
import type { Trait } from "./effects/trait.ts";
import { type Training, WEAPON_PROPERTIES } from "./items/item.ts";
import type { Size } from "./size.ts";
import type { Skill } from "./skills.ts";
import type { Term } from "./tally.ts";
import { templateSheet } from "./template_sheet.ts";

export const ATTACK_TAGS = [...WEAPON_PROPERTIES, "melee", "natural", "weapon", "power", "off_hand"] as const;
/** What anyone watching can tell about a creature. */
export const ROLES = ["boss", "healer", "archer"] as const;

/** At least this share of a healer's powers heal others. */
const HEALER_SHARE = 0.25;

export type AttackTag = typeof ATTACK_TAGS[number];
export type Role = typeof ROLES[number];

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
  /** How many faces below 20 are critical too, before any modifier. */
  readonly critRange?: number;
  readonly onHit: readonly Effect[];
  /** The power that it is made for, and what that adds to a hit. */
  readonly power?: { readonly name: string; readonly effects: readonly Effect[] };
  /** Whether the weapon leaves the attacker's hand. */
  readonly throws?: true;
}

/** A creature's numbers as its build gives them. The modifiers of its traits apply on top, when a number is used. */
export interface BareSheet {
  /** A sheet has one of these two. */
  readonly template?: NpcTemplate;
  readonly particulars?: Particulars;
  readonly look: Look;
  /** Such as "Wolf-Folk Fangsworn". */
  readonly title: string;
  readonly size: Size;
  readonly level: number;
  readonly proficiency: number;
  readonly scores: Scores;
  /** The ability that its powers are aimed with. */
  readonly primary: Ability;
  readonly saves: readonly Ability[];
  readonly skills: readonly Skill[];
  readonly trainings: readonly Training[];
  readonly maxHp: number;
  readonly maxMp: number;
  readonly ac: readonly Term[];
  readonly speedFeet: number;
  readonly wearing: readonly Training[];
  readonly attacks: readonly Attack[];
  readonly traits: readonly Trait[];
}

export interface Sheet extends BareSheet {
  readonly roles: readonly Role[];
}

function derive(content: RulesContent, build: Build): Sheet {
  const bare = build.kind === "character"
    ? characterSheet(content, build)
    : templateSheet(entry(content.npc_templates, build.template));
  const powers = bare.traits.flatMap(({ powers }) => powers.map((id) => entry(content.powers, id)));
  const healing = powers.filter(({ target, effects }) =>
    target !== "self" && target !== "foe" && includesEffect(effects, "heal")
  );
  const has: Record<Role, boolean | undefined> = {
    boss: bare.template?.boss,
    healer: healing.length > 0 && healing.length >= HEALER_SHARE * powers.length,
    archer: bare.attacks.some(({ tags }) => tags.includes("ranged") && !tags.includes("thrown")),
  };
  return { ...bare, roles: ROLES.filter((role) => has[role]) };
}

/** Keyed by a character, which is never changed in place, or by a template. */
const remembered = new WeakMap<object, { content: RulesContent; sheet: Sheet }>();

export function sheetOf(content: RulesContent, build: Build): Sheet {
  const key = build.kind === "character" ? build : entry(content.npc_templates, build.template);
  let known = remembered.get(key);
  if (known?.content !== content) remembered.set(key, known = { content, sheet: derive(content, build) });
  return known.sheet;
}
