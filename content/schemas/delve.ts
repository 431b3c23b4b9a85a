import * as z from "zod/mini";
import type { DelveContent } from "../../core/play/delve/mod.ts";
import { id, type KindSchemas, type Ref } from "./fields.ts";

export function delveKinds(_ref: Ref): KindSchemas<DelveContent> {
  return { lore: z.strictObject({ id }) };
}
