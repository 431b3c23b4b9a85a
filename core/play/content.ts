import type { Table } from "../math/table.ts";
import type { SocietyContent } from "../society/content.ts";
import type { SensesContent } from "./senses/content.ts";
import type { StoryContent } from "./story/content.ts";
import type { ShopDef } from "./shops.ts";

export interface PackInfo {
  readonly id: string;
  readonly name: string;
  readonly version: string;
}

/** Everything that the loaded packs define, checked and ready to play. */
export interface Content extends SocietyContent, SensesContent, StoryContent {
  readonly packs: readonly PackInfo[];
  readonly shops: Table<ShopDef>;
}
