import * as z from "zod/mini";
import type { DungeonContent } from "../../core/world/dungeon/content.ts";
import { id, type KindSchemas, type Ref } from "./fields.ts";

export function dungeonKinds(_ref: Ref): KindSchemas<DungeonContent> {
  return { dungeons: z.strictObject({ id }) };
}
