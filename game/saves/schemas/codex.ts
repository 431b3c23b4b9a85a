import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { CodexState } from "../../../core/play/codex/mod.ts";
import type { Content } from "../../../core/play/content.ts";
import { DAMAGE_TYPES } from "../../../core/rules/damage_types.ts";
import { count, idIn, text } from "./file.ts";

export function codexSchema(content: Content): Schema<CodexState> {
  const achievement = idIn(content.achievements, "achievement");
  const sighting = z.object({ slain: count, tried: z.array(z.enum(DAMAGE_TYPES)) });
  return z.object({
    tallies: z.record(text, count),
    beasts: z.record(idIn(content.npc_templates, "creature"), sighting),
    earned: z.record(achievement, count),
    title: z.nullable(achievement),
    chipped: z.array(text),
    whole: z.array(text),
  });
}
