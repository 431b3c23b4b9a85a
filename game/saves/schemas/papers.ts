import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Content } from "../../../core/play/content.ts";
import { MOST_ROWS } from "../../../core/play/papers/content.ts";
import type { PapersState } from "../../../core/play/papers/mod.ts";
import { idIn, text, tile } from "./file.ts";

export function papersSchema(content: Content): Schema<PapersState> {
  const paper = idIn(content.papers, "paper");
  const wrong = z.array(text).check(z.maxLength(MOST_ROWS));
  return z.object({
    held: z.record(paper, z.object({ isRead: z.boolean(), isSolved: z.boolean(), wrong })),
    fallen: z.record(paper, z.object(tile)),
    noticed: z.array(text),
  });
}
