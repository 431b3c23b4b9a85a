import type { Table } from "../math/table.ts";
import type { RulesContent } from "../rules/content.ts";
import type { GroundContent } from "../world/ground/content.ts";
import type { ShopDef } from "./shops.ts";

export interface PackInfo {
  readonly id: string;
  readonly name: string;
  readonly version: string;
}

/** Everything that the loaded packs define, checked and ready to play. */
export interface Content extends GroundContent, RulesContent {
  readonly packs: readonly PackInfo[];
  readonly shops: Table<ShopDef>;
}
