/** Plain folk, gear and foes, so that a test of the rules does not lean on the base pack's numbers. */
import type { Content } from "../../core/mod.ts";
import { scoresFrom } from "../../core/rules/abilities.ts";
import type { Character } from "../../core/rules/character/character.ts";
import type { Piece } from "../../core/rules/items/bag.ts";
import type { Slot } from "../../core/rules/items/item.ts";
import { content } from "./content.ts";
import { type Extras, type Fields, rulesWith, SWORD } from "./rules.ts";

function weapon(damage: string, properties: string[], rest: Fields = {}): Fields {
  return { kind: "weapon", proficiency: "simple", damage, damage_type: "slashing", properties, ...rest };
}

export const KIT: Extras = {
  clades: { folk: {} },
  species: { folk: { clade_id: "folk" }, big_folk: { clade_id: "folk", size: "large" } },
  classes: {
    /** As a hero it has STR 15, DEX 14, CON 13, 11 HP, 4 MP and AC 15, and strikes at +4 for 1d10+2. */
    soldier: {
      starting_items: [{ item: "blade" }, { item: "mail" }, { item: "bow" }, { item: "tonic", count: 2 }, {
        item: "axe",
      }, { item: "flint" }],
      starting_fangs: 100,
      gambit_set: "charge",
      level_table: [{ level: 1, mp: 4, features: [] }],
    },
  },
  backgrounds: {
    nobody: { suits: ["soldier"], feature: { id: "plain", name: "Plain", description: "Plain.", flavour: true } },
  },
  gambit_conditions: { whenever: {} },
  gambit_sets: { charge: { gambits: [{ subject: "foe", condition: "whenever", action: "attack" }] } },
  items: {
    blade: weapon("1d8", ["versatile"], { damage_versatile: "1d10", proficiency: "martial" }),
    knife: weapon("1d4", ["finesse", "light", "thrown"], { range_tiles: [4, 12] }),
    pike: weapon("1d10", ["reach", "two_handed"]),
    bow: weapon("1d6", ["ranged", "two_handed"], { range_tiles: [16, 64] }),
    jerkin: { kind: "armor", proficiency: "light", ac: 11 },
    mail: { kind: "armor", proficiency: "medium", ac: 13, max_dex: 2 },
    plate: { kind: "armor", proficiency: "heavy", ac: 16, max_dex: 0 },
    axe: { kind: "gear", tool: "axe" },
    flint: { kind: "gear", tool: "flame" },
    board: { kind: "shield", ac: 2 },
    tonic: { kind: "consumable", target: "ally", effects: [{ type: "heal", dice: "2d4+2" }] },
  },
  loot_tables: { purse: { entries: [{ weight: 1, fangs: "3", item: "knife" }] } },
  npc_templates: {
    thug: { hp: 6, ac: 12, xp_award: 60, loot_table: "purse", attacks: [{ ...SWORD, damage: "1d4" }] },
    /** It stays where it is, and does no harm. */
    dummy: { speed_ft: 0, xp_award: 60, loot_table: "purse", attacks: [{ ...SWORD, damage: "0" }] },
  },
};

/** The kit, and further entries. */
export function kitWith(extras: Extras): Content {
  return Object.keys(extras).length > 0 ? rulesWith(extras, kitRules) : kitRules;
}

export const kitRules: Content = rulesWith(KIT, { ...content, origins: new Map() });

/** Every score is 10 but these. */
export function scores(changes: Readonly<Record<string, number>>): Character["scores"] {
  return scoresFrom((ability) => changes[ability] ?? 10);
}

/** An item's id stands for a plain piece of it. */
export type Outfit = Readonly<Partial<Record<Slot, string | Piece>>>;

/** A first-level soldier with STR 16 and DEX 14, unless the changes say otherwise. */
export function soldier(
  worn: Outfit = {},
  { level = 1, ...changes }: Partial<Character> & { level?: number } = {},
): Character {
  return {
    kind: "character",
    species: "folk",
    class: "soldier",
    scores: scores({ STR: 16, DEX: 14 }),
    skills: [],
    levels: Array.from({ length: level }, (_, reached) => ({ hitDie: reached === 0 ? 10 : 6 })),
    equipment: Object.fromEntries(
      Object.entries(worn).map(([slot, item]) => [slot, typeof item === "string" ? { item } : item]),
    ),
    grip: 2,
    ...changes,
  };
}
