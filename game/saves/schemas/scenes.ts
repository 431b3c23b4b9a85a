import * as z from "zod/mini";
import { colour, or, type Schema } from "../../../content/schemas/fields.ts";
import type { ScenesState } from "../../../core/play/scenes/mod.ts";
import { count, text } from "./file.ts";

/** An ending carries its own words, so it outlives the pack that had it. */
export function scenesSchema(): Schema<ScenesState> {
  const paragraphs = z.array(text);
  const look = z.object({ icon: text, colour, figure: z.optional(colour) });
  const pages = z.array(z.object({ title: text, look, isDead: z.boolean(), paragraphs }));
  const ending = z.object({ id: text, title: text, icon: text, clock: count, paragraphs, pages });
  return z.object({
    announced: or(z.nullable(text), null),
    putOff: or(z.array(text), []),
    ending: or(z.nullable(ending), null),
  });
}
