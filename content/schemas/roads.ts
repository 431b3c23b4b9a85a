import * as z from "zod/mini";
import type { RoadsContent } from "../../core/play/roads/mod.ts";
import { id, type KindSchemas, type Ref } from "./fields.ts";

export function roadsKinds(_ref: Ref): KindSchemas<RoadsContent> {
  return { travel_events: z.strictObject({ id }) };
}
