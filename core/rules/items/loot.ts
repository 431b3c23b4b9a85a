import { type Roller, rollTotal, sum } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import type { LootTable, NpcTemplate, RulesContent } from "../content.ts";
import { type Piece, plainPiece, type Stack } from "./bag.ts";
import { cutFor } from "./fit.ts";
import { wearsOut } from "./item.ts";

type Looted = Pick<NpcTemplate, "loot_table" | "size">;

/** The state of arms and armour taken from a body, by a d4. */
const FOUND_CONDITIONS = [undefined, "scuffed", "scuffed", "damaged"] as const;

export interface Loot {
  readonly fangs: number;
  readonly piece?: Piece;
  /** The items that its table gives whatever is drawn. */
  readonly always?: readonly string[];
}

/** All of it but the coin. */
export function stacksOf({ piece, always = [] }: Loot): Stack[] {
  return [...piece ? [piece] : [], ...always.map((item) => ({ item }))].map((one) => ({ ...one, count: 1 }));
}

export function lootTableOf(content: RulesContent, { loot_table }: Looted): LootTable | undefined {
  if (loot_table) return entry(content.loot_tables, loot_table);
  return [...content.loot_tables.values()].findLast(({ fallback }) => fallback);
}

/** What a creature carried. Everyday gear was cut for it; a rare thing is as it was made. */
export function rollLoot(
  content: RulesContent,
  template: Looted,
  roll: Roller,
): Loot {
  const table = lootTableOf(content, template);
  if (!table) return { fangs: 0 };
  const always = table.always && { always: table.always };
  if (table.entries.length === 0) return { fangs: 0, ...always };
  let left = roll(sum(table.entries.map((option) => option.weight)));
  const { fangs: purse, item, one_of } = table.entries.find((option) => (left -= option.weight) <= 0)!;
  const fangs = purse ? Math.max(0, rollTotal(roll, purse)) : 0;
  const id = one_of.length > 0 ? one_of[roll(one_of.length) - 1] : item;
  const sure = { fangs, ...always };
  if (id === undefined) return sure;
  const def = entry(content.items, id);
  const condition = wearsOut(def) ? FOUND_CONDITIONS[roll(FOUND_CONDITIONS.length) - 1] : undefined;
  return { ...sure, piece: plainPiece({ ...def.rare ? { item: id } : cutFor(def, template.size), condition }) };
}
