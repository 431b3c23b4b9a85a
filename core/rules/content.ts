import type { Table } from "../math/table.ts";

export interface RulesContent {
  readonly clades: Table<{ id: string }>;
  readonly items: Table<{ id: string }>;
  readonly npc_templates: Table<{ id: string }>;
}
