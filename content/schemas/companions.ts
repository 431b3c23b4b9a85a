import * as z from "zod/mini";
import type { CompanionsContent } from "../../core/play/companions/mod.ts";
import { id, type KindSchemas, type Ref } from "./fields.ts";

export function companionsKinds(_ref: Ref): KindSchemas<CompanionsContent> {
  return { companions: z.strictObject({ id }) };
}
