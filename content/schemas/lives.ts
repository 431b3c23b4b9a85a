/** The private stories that townspeople are dealt. */
import * as z from "zod/mini";
import { COMMON_SLOTS } from "../../core/society/dialogue/definitions.ts";
import type { LifeDef } from "../../core/society/dialogue/lives.ts";
import { id, list, name, type Ref, type Schema, some } from "./fields.ts";
import { slotted } from "./society.ts";

/** More would crowd the other topics off the list. */
const MOST_REPLIES = 3;

export function lifeSchema(ref: Ref): Schema<LifeDef> {
  const line = slotted(COMMON_SLOTS);
  const exchange = { prompt: name, answer: line };
  return z.strictObject({
    id,
    voice: ref("voices"),
    trades: list(ref("trades")),
    clades: list(ref("clades")),
    look: slotted([]),
    want: slotted([]),
    says_want: line,
    says_town: line,
    asks: some(z.strictObject(exchange)),
    replies: list(z.strictObject({ ...exchange, later: line })).check(z.maxLength(MOST_REPLIES)),
  });
}
