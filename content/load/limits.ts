/** Refusing what is too big, before any work is spent on it. */
import { sum } from "../../core/math/dice.ts";
import { type Document, problemAtOffset } from "./locate.ts";
import {
  MAX_ENTRY_CHARACTERS,
  MAX_PACK_CHARACTERS,
  MAX_PACK_FILES,
  MAX_PACKS,
  MAX_PROBLEMS,
  type PackSource,
  type Problem,
} from "./source.ts";

function aboutPack({ folder }: PackSource, message: string): Problem {
  return problemAtOffset({ file: `${folder}/pack.json`, text: "" }, 0, message);
}

function whyTooBig({ files }: PackSource): string | undefined {
  if (files.length > MAX_PACK_FILES) return `This pack has ${files.length} files, over the limit of ${MAX_PACK_FILES}.`;
  const size = sum(files.map(({ text }) => text.length));
  if (size > MAX_PACK_CHARACTERS) return `This pack has ${size} characters, over the limit of ${MAX_PACK_CHARACTERS}.`;
  return undefined;
}

export function oversized(sources: readonly PackSource[]): Problem[] {
  const surplus = sources[MAX_PACKS];
  if (surplus) return [aboutPack(surplus, `There are ${sources.length} packs, over the limit of ${MAX_PACKS}.`)];
  return sources.flatMap((source) => {
    const reason = whyTooBig(source);
    return reason ? [aboutPack(source, reason)] : [];
  });
}

/** Only an entry of a long file need be measured. */
export function isEntryTooLong(value: unknown, { text }: Document): boolean {
  return text.length > MAX_ENTRY_CHARACTERS && JSON.stringify(value).length > MAX_ENTRY_CHARACTERS;
}

export function isFull(problems: readonly Problem[]): boolean {
  return problems.length >= MAX_PROBLEMS;
}

/** As many problems as the limit allows, the last of which then says that there may be more. */
export function capped(problems: readonly Problem[]): readonly Problem[] {
  const last = problems[MAX_PROBLEMS - 1];
  if (!last) return problems;
  const message = `Checking stopped here, at the limit of ${MAX_PROBLEMS} problems. Mend these and check again.`;
  return [...problems.slice(0, MAX_PROBLEMS - 1), { ...last, severity: "error", message }];
}
