import * as z from "zod/mini";
import type { PapersContent } from "../../core/play/papers/mod.ts";
import { id, type KindSchemas, type Ref } from "./fields.ts";

export function papersKinds(_ref: Ref): KindSchemas<PapersContent> {
  return { papers: z.strictObject({ id }) };
}
