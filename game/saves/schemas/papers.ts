import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import { MOST_ROWS } from "../../../core/play/papers/content.ts";
import type { PapersState } from "../../../core/play/papers/mod.ts";
import { text, tile } from "./file.ts";
import { idIn, type Loaded } from "./ids.ts";

export function papersSchema(has: Loaded): Schema<PapersState> {
  const paper = idIn(has, "papers");
  const wrong = z.array(text).check(z.maxLength(MOST_ROWS));
  return z.object({
    held: z.record(paper, z.object({ isRead: z.boolean(), isSolved: z.boolean(), wrong })),
    fallen: z.record(paper, z.object(tile)),
    noticed: z.array(text),
  });
}
