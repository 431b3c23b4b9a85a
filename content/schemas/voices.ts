/** The ways of speaking that townspeople are dealt. */
import * as z from "zod/mini";
import {
  COMMON_SLOTS,
  FRAMED,
  type LinesBySituation,
  type Situation,
  SITUATIONS,
  type VoiceDef,
} from "../../core/society/dialogue/definitions.ts";
import { MOODS } from "../../core/society/people/minds.ts";
import { TEMPERS } from "../../core/society/people/person.ts";
import { id, list, or, type Ref, type Schema, some } from "./fields.ts";
import { slotted } from "./society.ts";

/** A `topic` needs a prompt, and the rest are said outside a talk, where nobody has a voice. */
const UNVOICED: readonly Situation[] = [
  "topic",
  "hail",
  "hail_praise",
  "gossip",
  "gossip_reply",
  "small_talk",
  "small_reply",
  "cry_thief",
  "cry_out",
  "cry_fight",
  "arrest",
  "fine_paid",
];

function linesFor(situation: Situation): Schema<string[]> {
  const words = FRAMED.includes(situation) ? ["words"] : [];
  return some(slotted([...words, ...SITUATIONS[situation], ...COMMON_SLOTS]));
}

function checkTempers({ temper, never }: VoiceDef, context: z.core.$RefinementCtx): void {
  if (!never.includes(temper)) return;
  const message = `cannot hold "${temper}", which is the voice's own temper`;
  context.issues.push({ code: "custom", input: never, path: ["never"], message });
}

export function voiceSchema(ref: Ref): Schema<VoiceDef> {
  const voiced = (Object.keys(SITUATIONS) as Situation[]).filter((situation) => !UNVOICED.includes(situation));
  const lines: Schema<LinesBySituation> = z.strictObject(
    Object.fromEntries(voiced.map((situation) => [situation, z.optional(linesFor(situation))])),
  );
  return z.strictObject({
    id,
    temper: z.enum(TEMPERS),
    never: list(z.enum(TEMPERS)),
    trades: list(ref("trades")),
    clades: list(ref("clades")),
    lines,
    work: or(z.record(ref("trades"), slotted(COMMON_SLOTS)), {}),
    moods: or(z.strictObject(Object.fromEntries(MOODS.map((mood) => [mood, z.optional(lines)]))), {}),
  }).check(z.superRefine(checkTempers));
}
