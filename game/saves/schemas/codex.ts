import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { CodexState } from "../../../core/play/codex/mod.ts";
import { DAMAGE_TYPES } from "../../../core/rules/damage_types.ts";
import { count, text } from "./file.ts";
import { idIn, type Loaded } from "./ids.ts";

export function codexSchema(has: Loaded): Schema<CodexState> {
  const achievement = idIn(has, "achievements");
  const sighting = z.object({ slain: count, tried: z.array(z.enum(DAMAGE_TYPES)) });
  return z.object({
    tallies: z.record(text, count),
    beasts: z.record(idIn(has, "npc_templates"), sighting),
    earned: z.record(achievement, count),
    title: z.nullable(achievement),
    chipped: z.array(text),
    whole: z.array(text),
  });
}
