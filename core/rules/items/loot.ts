import { type Roller, rollTotal, sum } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import type { LootTable, NpcTemplate, RulesContent } from "../content.ts";

export interface Loot {
  readonly fangs: number;
  readonly item?: string;
}

export function lootTableOf(content: RulesContent, { loot_table }: NpcTemplate): LootTable | undefined {
  if (loot_table) return entry(content.loot_tables, loot_table);
  return [...content.loot_tables.values()].findLast(({ fallback }) => fallback);
}

export function rollLoot(table: LootTable, roll: Roller): Loot {
  let left = roll(sum(table.entries.map((option) => option.weight)));
  const { fangs, item, one_of } = table.entries.find((option) => (left -= option.weight) <= 0)!;
  return {
    fangs: fangs ? Math.max(0, rollTotal(roll, fangs)) : 0,
    item: one_of.length > 0 ? one_of[roll(one_of.length) - 1] : item,
  };
}
