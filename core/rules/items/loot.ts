import { type Roller, rollTotal, sum } from "../../math/dice.ts";
import type { LootTable } from "../content.ts";

export interface Loot {
  readonly fangs: number;
  readonly item?: string;
}

export function rollLoot(table: LootTable, roll: Roller): Loot {
  let left = roll(sum(table.entries.map((option) => option.weight)));
  const drawn = table.entries.find((option) => (left -= option.weight) <= 0);
  return { fangs: drawn?.fangs ? Math.max(0, rollTotal(roll, drawn.fangs)) : 0, item: drawn?.item };
}
