import type { Table } from "../../math/table.ts";
import type { Hoard } from "../surroundings/hoards.ts";

export interface StashDef extends Hoard {
  readonly id: string;
  /** Whom it is stolen from. */
  readonly owner: string;
  readonly count: number;
}

/** Goods that the watch can smell. */
export interface ContrabandDef {
  readonly id: string;
  readonly item: string;
  readonly stashes: readonly StashDef[];
  readonly restock_days: number;
  /** By authored person, what they pay for one. */
  readonly buyers: Readonly<Record<string, number>>;
}

export interface ContrabandContent {
  readonly contraband: Table<ContrabandDef>;
}
