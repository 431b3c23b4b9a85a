/** Where a material comes from, worked out from the packs so that it cannot drift from them. */
import { entry } from "../../math/table.ts";
import type { LootTable } from "../../rules/content.ts";
import { capitalised, listed, spoken } from "../../rules/words.ts";
import type { Content } from "../content.ts";
import type { NodeDef } from "./content.ts";

/** Of each kind of source, no more than this many are named. */
const MOST_NAMED = 3;
/** What is found in more than this many is found nearly anywhere. */
const MOST_BIOMES = 4;

function haunts({ biomes, fixtures }: Content, node: NodeDef, item: string): string {
  const hosts = node.fixtures.map((id) => entry(fixtures, id).name.toLowerCase());
  const notes = [
    node.game === "foraging" && `among ${listed(hosts, "or")}`,
    node.depth === "underground" && "underground",
    node.biomes.length <= MOST_BIOMES && listed(node.biomes.map((id) => entry(biomes, id).name.toLowerCase()), "or"),
    node.danger > 0 && "in dangerous country",
    !Object.hasOwn(node.yields[0]!, item) && "if well played",
  ].filter(Boolean);
  return `${capitalised(node.game)}: ${node.name}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
}

function gives({ entries, always = [] }: LootTable, item: string): boolean {
  return always.includes(item) || entries.some((entry) => entry.item === item || entry.one_of.includes(item));
}

function some(names: readonly string[]): string {
  return listed(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), "others"] : names);
}

/** A line for each way to come by an item. */
export function sourcesOf(content: Content, item: string): string[] {
  const nodes = [...content.nodes.values()].filter(({ yields }) => yields.some((haul) => Object.hasOwn(haul, item)))
    .sort((a, b) => Number(item in b.yields[0]!) - Number(item in a.yields[0]!) || a.danger - b.danger);
  const carriers = [...content.npc_templates.values()]
    .filter(({ loot_table }) => loot_table && gives(entry(content.loot_tables, loot_table), item))
    .sort((a, b) => a.xp_award - b.xp_award);
  const sellers = [...content.shops.values()].filter(({ stock }) => stock.some(({ items }) => items.includes(item)))
    .flatMap(({ purposes }) => purposes.map(spoken));
  const worked = [...content.fixtures.values()].find(({ work }) => work?.yields === item)?.work;
  return [
    ...nodes.slice(0, MOST_NAMED - 1).map((node) => haunts(content, node, item)),
    ...worked ? [`${worked.verb} for it${worked.tool ? ` (tool: ${spoken(worked.tool)})` : ""}`] : [],
    ...carriers.length > 0 ? [`Spoils of ${some(carriers.map(({ name }) => name))}`] : [],
    ...sellers.length > 0 ? [`Sold at a ${listed([...new Set(sellers)], "or")}`] : [],
    ...[...content.recipes.values()].some(({ product }) => product.type !== "temper" && product.item === item)
      ? ["Crafted"]
      : [],
  ];
}
