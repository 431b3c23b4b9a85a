/** The base pack, with entries of a test's own. They are written as in a pack, and pass through the real schemas. */
import * as z from "zod/mini";
import type { Schema } from "../../content/schemas/fields.ts";
import { gambitsSchema } from "../../content/schemas/gambits.ts";
import { rulesKinds } from "../../content/schemas/rules.ts";
import type { Table } from "../../core/math/table.ts";
import type { Content } from "../../core/play/content.ts";
import { scoresFrom } from "../../core/rules/abilities.ts";
import type { Gambit } from "../../core/rules/ai/gambit.ts";
import type { RulesContent } from "../../core/rules/content.ts";
import { capitalised, spoken } from "../../core/rules/words.ts";
import { content } from "./content.ts";

/** Some of an entry's fields, as JSON. */
export type Fields = Readonly<Record<string, unknown>>;
/** Entries by kind and id. An entry's name follows from its id unless it gives one. */
export type Extras = { readonly [Kind in keyof RulesContent]?: Readonly<Record<string, Fields>> };

export const SWORD: Fields = { name: "Sword", to_hit: 4, damage: "1d8+3", type: "slashing" };
export const BOW: Fields = { ...SWORD, name: "Bow", damage: "1d6", range_tiles: [4, 8] };

/** What an entry is, unless it says otherwise. */
const PLAIN: { readonly [Kind in keyof RulesContent]?: Fields } = {
  npc_templates: {
    size: "medium",
    ability_scores: scoresFrom(() => 10),
    hp: 20,
    ac: 14,
    speed_ft: 30,
    attacks: [SWORD],
    behavior: "brigand",
    xp_award: 0,
  },
  powers: { target: "foe" },
  conditions: { icon: "flame", kind: "affliction" },
  zones: { icon: "flame", colour: "#000000" },
  items: { cost_fang: 1, weight_lb: 1 },
  clades: { description: "Plain.", icon: "wolf-head", ability_mods: {}, names: ["Plain"] },
  species: {
    description: "Plain.",
    icon: "wolf-head",
    colour: "#000000",
    ability_mods: {},
    size: "medium",
    base_speed_ft: 30,
  },
  subclasses: { description: "Plain.", icon: "broadsword", level_table: [], feature_definitions: {} },
  backgrounds: { description: "Plain.", icon: "broadsword" },
  origins: { description: "Plain.", icon: "broadsword" },
  talents: { icon: "broadsword" },
  classes: {
    description: "Plain.",
    icon: "broadsword",
    hit_die: 10,
    primary_ability: ["STR"],
    saves: [],
    armor_proficiencies: ["light", "medium", "heavy", "shields"],
    weapon_proficiencies: ["simple", "martial", "natural"],
    starting_fangs: 0,
    level_table: [],
    feature_definitions: {},
  },
};

const anyId = () => z.string();
const kinds = rulesKinds(anyId);

function parse<T>(schema: Schema<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new Error(`${JSON.stringify(value)} is not valid:\n${z.prettifyError(result.error)}`);
}

export function gambitsOf(gambits: readonly Fields[]): Gambit[] {
  return parse(gambitsSchema(anyId), gambits);
}

export function rulesWith(extras: Extras, base: Content = content): Content {
  function table<Def>(kind: keyof RulesContent, loaded: Table<Def>, schema: Schema<Def>): Table<Def> {
    const own = Object.entries(extras[kind] ?? {}).map(([id, fields]): [string, Def] => {
      const name = kind === "loot_tables" ? {} : { name: capitalised(spoken(id)) };
      return [id, parse(schema, { id, ...name, ...PLAIN[kind], ...fields })];
    });
    return own.length > 0 ? new Map([...loaded, ...own]) : loaded;
  }
  return {
    ...base,
    clades: table("clades", base.clades, kinds.clades),
    species: table("species", base.species, kinds.species),
    classes: table("classes", base.classes, kinds.classes),
    subclasses: table("subclasses", base.subclasses, kinds.subclasses),
    backgrounds: table("backgrounds", base.backgrounds, kinds.backgrounds),
    origins: table("origins", base.origins, kinds.origins),
    talents: table("talents", base.talents, kinds.talents),
    items: table("items", base.items, kinds.items),
    powers: table("powers", base.powers, kinds.powers),
    conditions: table("conditions", base.conditions, kinds.conditions),
    zones: table("zones", base.zones, kinds.zones),
    npc_templates: table("npc_templates", base.npc_templates, kinds.npc_templates),
    warbands: table("warbands", base.warbands, kinds.warbands),
    loot_tables: table("loot_tables", base.loot_tables, kinds.loot_tables),
    gambit_conditions: table("gambit_conditions", base.gambit_conditions, kinds.gambit_conditions),
    gambit_sets: table("gambit_sets", base.gambit_sets, kinds.gambit_sets),
  };
}
