import * as z from "zod/mini";
import type { TrapsContent } from "../../core/play/traps/mod.ts";
import { id, type KindSchemas, type Ref } from "./fields.ts";

export function trapsKinds(_ref: Ref): KindSchemas<TrapsContent> {
  return { traps: z.strictObject({ id }) };
}
