import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { JournalState } from "../../../core/play/journal/mod.ts";
import { MOODS } from "../../../core/society/people/minds.ts";
import { ACCESSES, TRUSTS } from "../../../core/society/people/person.ts";
import { count, key, text, tile, whole } from "./file.ts";

export function journalSchema(): Schema<JournalState> {
  const at = z.object(tile);
  const felt = z.record(text, z.object({ score: whole(-100, 100), time: count }));
  const sighting = z.optional(z.object({ time: count, at, where: text }));
  const acquaintance = z.object({
    town: text,
    seen: sighting,
    directed: sighting,
    met: z.optional(z.object({ time: count, mood: z.enum(MOODS), trust: z.enum(TRUSTS), access: z.enum(ACCESSES) })),
    workplace: z.optional(text),
  });
  return z.object({
    facts: z.array(key),
    people: z.record(text, acquaintance),
    towns: felt,
    factions: felt,
    leads: z.array(z.object({ site: text, at, within: count })),
    unread: z.array(key),
    named: count,
    lookedAt: count,
  });
}
