/** Opens one pack: its manifest, and its files split into unchecked entries. */
import * as z from "zod/mini";
import type { PackInfo } from "../../core/play/content.ts";
import { compareIds } from "../../core/math/scalar.ts";
import { id, list, name } from "../schemas/fields.ts";
import { type Kind, kindSchemas } from "../schemas/kinds.ts";
import { parseDocument } from "./document.ts";
import { check } from "./explain.ts";
import { isEntryTooLong } from "./limits.ts";
import { type Document, type JsonPath, problemAt, problemAtOffset } from "./locate.ts";
import { isContentFile, kindOf, leavesFolder, NEARLY_JSON, originalOf, plainPath } from "./paths.ts";
import { MAX_ENTRY_CHARACTERS, MAX_PACK_ENTRIES, type PackSource, type Problem } from "./source.ts";
import { didYouMean } from "./suggest.ts";

const MANIFEST = "pack.json";
export const manifestSchema = z.strictObject({ id, name, version: name, requires: list(id) });
const KINDS = Object.keys(kindSchemas(() => z.string()));

export interface RawEntry {
  readonly kind: Kind;
  readonly value: unknown;
  readonly document: Document;
  readonly at: JsonPath;
}

export interface OpenPack {
  readonly manifest?: PackInfo & { readonly requires: readonly string[] };
  readonly manifestDocument: Document;
  readonly entries: readonly RawEntry[];
  /** Kinds with a file that could not be read, whose ids are therefore not all known. */
  readonly unreadKinds: readonly Kind[];
}

/** `$schema` tells an editor where the JSON Schema is, and means nothing to the game. */
function dropSchemaField(value: unknown): void {
  for (const entry of [value].flat()) if (entry instanceof Object) Reflect.deleteProperty(entry, "$schema");
}

function isKind(word: string): word is Kind {
  return KINDS.includes(word);
}

function whyLeftOut(path: string, paths: ReadonlySet<string>): string | undefined {
  if (NEARLY_JSON.test(path)) return "its name does not end in .json";
  const original = originalOf(path);
  return original !== path && paths.has(original) ? `it is named as a copy of ${original}` : undefined;
}

/** Adds a file's entries to those of its pack. Returns whether they were all within the limits. */
function addEntries(entries: RawEntry[], kind: Kind, held: unknown, document: Document, problems: Problem[]): boolean {
  const values: unknown[] = Array.isArray(held) ? held : [held];
  if (entries.length + values.length > MAX_PACK_ENTRIES) {
    problems.push(problemAtOffset(document, 0, `This takes the pack over the limit of ${MAX_PACK_ENTRIES} entries.`));
    return false;
  }
  const before = problems.length;
  values.forEach((value, index) => {
    const at = Array.isArray(held) ? [index] : [];
    if (!isEntryTooLong(value, document)) entries.push({ kind, value, document, at });
    else problems.push(problemAt(document, at, `This entry is over the limit of ${MAX_ENTRY_CHARACTERS} characters.`));
  });
  return problems.length === before;
}

export function openPack(source: PackSource, problems: Problem[]): OpenPack {
  const entries: RawEntry[] = [];
  const unreadKinds: Kind[] = [];
  let manifest: OpenPack["manifest"];
  let manifestDocument: Document | undefined;

  const files = source.files.filter((file) => file.unreadable || isContentFile(file.path))
    .map((file) => ({ ...file, path: plainPath(file.path) })).sort((a, b) => compareIds(a.path, b.path));
  const paths = new Set(files.map(({ path }) => path));
  for (const { path, text, unreadable } of files) {
    const document = { file: `${source.folder}/${path}`, text: text.replace(/^\ufeff/, "") };
    if (leavesFolder(path)) {
      problems.push(problemAtOffset({ ...document, text: "" }, 0, `The path "${path}" leaves the pack's folder.`));
      continue;
    }
    const reason = whyLeftOut(path, paths);
    if (reason) {
      const problem = problemAtOffset(document, 0, `This file is left out, because ${reason}.`);
      problems.push({ ...problem, severity: "warning" });
      continue;
    }
    const parsed = parseDocument(document, unreadable);
    if ("value" in parsed) dropSchemaField(parsed.value);
    const kind = kindOf(path);
    if ("problem" in parsed) problems.push(parsed.problem);
    if (path.toLowerCase() === MANIFEST) {
      manifestDocument = document;
      if ("value" in parsed) manifest = check(manifestSchema, parsed.value, document, [], problems);
    } else if (!isKind(kind)) {
      const hint = didYouMean(kind, KINDS) || ` The kinds are ${KINDS.join(", ")}.`;
      problems.push(problemAtOffset(document, 0, `"${kind}" is not a kind of content.${hint}`));
    } else if ("problem" in parsed || !addEntries(entries, kind, parsed.value, document, problems)) {
      unreadKinds.push(kind);
    }
  }

  if (!manifestDocument) {
    manifestDocument = { file: `${source.folder}/${MANIFEST}`, text: "" };
    problems.push(problemAtOffset(manifestDocument, 0, 'A pack needs a pack.json with "id", "name" and "version".'));
  }
  return { manifest, manifestDocument, entries, unreadKinds };
}
