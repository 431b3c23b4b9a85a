/** Where a kind of creature is met and what it leaves, worked out from the packs. */
import { entry } from "../../math/table.ts";
import type { NpcTemplate } from "../../rules/content.ts";
import { lootTableOf } from "../../rules/items/loot.ts";
import type { Content } from "../content.ts";

/** What lives in more kinds of country or of dungeon than this is not told by listing them. */
const MOST_NAMED = 5;

function countryOf({ biomes, spawn_tables, warbands }: Content, id: string): string[] {
  const ranges = [
    ...[...spawn_tables.values()]
      .filter(({ where, zones }) => where !== "site" && zones.some(({ templates }) => templates.includes(id))),
    ...[...warbands.values()].filter(({ front, back }) => front.includes(id) || back.includes(id)),
  ].map((def) => def.biomes);
  const named = [...new Set(ranges.flat())];
  const isWidespread = named.length > MOST_NAMED || ranges.some(({ length }) => length === 0);
  return isWidespread ? ["Many kinds of country"] : named.map((biome) => entry(biomes, biome).name);
}

function lairsOf({ dungeons, rosters }: Content, id: string): string[] {
  function isListed(roster: string): boolean {
    const { foes, brutes, bosses } = entry(rosters, roster);
    return [foes, brutes, bosses].some((costs) => Object.hasOwn(costs, id));
  }
  const names = [...dungeons.values()].filter((def) => def.rosters.some(isListed)).map(({ name }) => name);
  return names.length > MOST_NAMED ? ["Many kinds of dungeon"] : names;
}

export function hauntsOf(content: Content, { id }: NpcTemplate): string[] {
  return [...new Set([...countryOf(content, id), ...lairsOf(content, id)])];
}

/** Names of items, with those that it always leaves first. */
export function dropsOf(content: Content, template: NpcTemplate): string[] {
  const { always = [], entries = [] } = lootTableOf(content, template) ?? {};
  const items = new Set([...always, ...entries.flatMap(({ item, one_of }) => item ?? one_of)]);
  const names = [...items].map((id) => entry(content.items, id).name);
  return entries.some(({ fangs }) => fangs) ? [...names, "Fangs"] : names;
}
