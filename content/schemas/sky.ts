import * as z from "zod/mini";
import type { SkyContent } from "../../core/play/sky/mod.ts";
import { id, type KindSchemas, type Ref } from "./fields.ts";

export function skyKinds(_ref: Ref): KindSchemas<SkyContent> {
  return { weathers: z.strictObject({ id }) };
}
