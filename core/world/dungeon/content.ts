import type { Table } from "../../math/table.ts";

export interface DungeonDef {
  readonly id: string;
}

/** The content that shapes what is under the ground. */
export interface DungeonContent {
  readonly dungeons: Table<DungeonDef>;
}
