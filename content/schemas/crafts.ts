import * as z from "zod/mini";
import type { CraftsContent } from "../../core/play/crafts/mod.ts";
import { id, type KindSchemas, type Ref } from "./fields.ts";

export function craftsKinds(_ref: Ref): KindSchemas<CraftsContent> {
  return { recipes: z.strictObject({ id }) };
}
