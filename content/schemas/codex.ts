import * as z from "zod/mini";
import type { CodexContent } from "../../core/play/codex/mod.ts";
import { id, type KindSchemas, type Ref } from "./fields.ts";

export function codexKinds(_ref: Ref): KindSchemas<CodexContent> {
  return { achievements: z.strictObject({ id }) };
}
