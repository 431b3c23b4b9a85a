import * as z from "zod/mini";
import type { RulesContent } from "../../core/rules/content.ts";
import { id, type KindSchemas, type Ref } from "./fields.ts";

export function rulesKinds(_ref: Ref): KindSchemas<RulesContent> {
  return { clades: z.object({ id }), items: z.object({ id }), npc_templates: z.object({ id }) };
}
