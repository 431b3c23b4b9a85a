import * as z from "zod/mini";
import type { ScenesContent } from "../../core/play/scenes/mod.ts";
import { id, type KindSchemas, type Ref } from "./fields.ts";

export function scenesKinds(_ref: Ref): KindSchemas<ScenesContent> {
  return { endings: z.strictObject({ id }) };
}
