import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import { type CraftsState, MOST_SPENT } from "../../../core/play/crafts/state.ts";
import { count, tile } from "./file.ts";

export function craftsSchema(): Schema<CraftsState> {
  return z.object({ spent: z.array(z.object({ ...tile, until: count })).check(z.maxLength(MOST_SPENT)) });
}
