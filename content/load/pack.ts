/** Opens one pack: its manifest, and its files split into unchecked entries. */
import * as z from "zod/mini";
import { compareIds } from "../../core/math/scalar.ts";
import type { PackInfo } from "../../core/play/content.ts";
import { id, list, name } from "../schemas/fields.ts";
import { type Kind, kindSchemas } from "../schemas/kinds.ts";
import { parseDocument } from "./document.ts";
import { check } from "./explain.ts";
import { isEntryTooLong, isFull } from "./limits.ts";
import { type Document, type JsonPath, problemAt, problemAtOffset } from "./locate.ts";
import { isContentFile, kindOf, leavesFolder, NEARLY_JSON, originalOf, plainPath } from "./paths.ts";
import { MAX_ENTRY_CHARACTERS, MAX_PACK_ENTRIES, type PackSource, type Problem } from "./source.ts";
import { didYouMean, nearest } from "./suggest.ts";

const MANIFEST = "pack.json";
export const manifestSchema = z.strictObject({ id, name, version: name, requires: list(id) });
const requirements = z.object({ requires: z.array(z.string()) });
const KINDS = Object.keys(kindSchemas(() => z.string()));
const CREATURES = /^(creature|monster|enem|foe|beast|npc|character)(s|y|ies)?$/;

export interface RawEntry {
  readonly kind: Kind;
  readonly value: unknown;
  readonly document: Document;
  readonly at: JsonPath;
}

export interface OpenPack {
  readonly manifest?: PackInfo & { readonly requires: readonly string[] };
  /** The packs that its manifest asks for, even if that has other faults. */
  readonly requires: readonly string[];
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

/** Adds a file's entries to those of its pack. Returns whether it could add them all. */
function addEntries(entries: RawEntry[], kind: Kind, held: unknown, document: Document, problems: Problem[]): boolean {
  if (Array.isArray(Object(held)[kind]) && !("id" in Object(held))) {
    const message = `The file should hold the [ list ] alone. Remove the { "${kind}": } from round it.`;
    problems.push(problemAt(document, [kind], message, "key"));
    return false;
  }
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

/** With a manifest further in, it is the folder that is wrong and not each file. */
function lackOfManifest(folder: string, inner: string | undefined): Problem {
  const message = inner
    ? `There is no pack.json here, but there is one in "${inner.slice(0, -MANIFEST.length - 1)}". Name that folder.`
    : 'A pack needs a pack.json with "id", "name" and "version".';
  return problemAtOffset({ file: `${folder}/${MANIFEST}`, text: "" }, 0, message);
}

export function openPack(source: PackSource, problems: Problem[]): OpenPack {
  const entries: RawEntry[] = [];
  const unreadKinds: Kind[] = [];
  let manifest: OpenPack["manifest"];
  let requires: readonly string[] = [];
  let manifestDocument: Document = { file: `${source.folder}/${MANIFEST}`, text: "" };

  const files = source.files.filter(({ path, unreadable }) => isContentFile(path) || unreadable && isKind(kindOf(path)))
    .map((file) => ({ ...file, path: plainPath(file.path) })).sort((a, b) => compareIds(a.path, b.path));
  const paths = new Set(files.map(({ path }) => path));
  if (!files.some(({ path }) => path.toLowerCase() === MANIFEST)) {
    const inner = files.find(({ path }) => path.toLowerCase().endsWith(`/${MANIFEST}`));
    problems.push(lackOfManifest(source.folder, inner?.path));
    if (inner) return { requires, manifestDocument, entries, unreadKinds };
  }
  for (const { path, text, unreadable } of files) {
    if (isFull(problems)) break;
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
    problems.push(...parsed.problems);
    if (path.toLowerCase() === MANIFEST) {
      manifestDocument = document;
      requires = requirements.safeParse(parsed.value).data?.requires ?? [];
      if ("value" in parsed) manifest = check(manifestSchema, parsed.value, document, [], problems);
    } else if (!isKind(kind)) {
      const hint = CREATURES.test(kind)
        ? ' Creatures go in "npc_templates", and townspeople in "people".'
        : didYouMean(kind, KINDS) || ` The kinds are ${KINDS.toSorted().join(", ")}.`;
      problems.push(problemAtOffset(document, 0, `"${kind}" is not a kind of content.${hint}`));
      const meant = nearest(kind, KINDS);
      if (meant && isKind(meant)) unreadKinds.push(meant);
    } else if (!("value" in parsed) || !addEntries(entries, kind, parsed.value, document, problems)) {
      unreadKinds.push(kind);
    }
  }

  return { manifest, requires, manifestDocument, entries, unreadKinds };
}
