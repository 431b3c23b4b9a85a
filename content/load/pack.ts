/** Opens one pack: its manifest, and its files split into unchecked entries. */
import * as z from "zod/mini";
import type { PackInfo } from "../../core/play/content.ts";
import { compareIds } from "../../core/math/scalar.ts";
import { id, list, name } from "../schemas/fields.ts";
import { type Kind, kindSchemas } from "../schemas/kinds.ts";
import { parseDocument } from "./document.ts";
import { check } from "./explain.ts";
import { type Document, type JsonPath, problemAtOffset } from "./locate.ts";
import type { PackSource, Problem } from "./source.ts";
import { didYouMean } from "./suggest.ts";

const MANIFEST = "pack.json";
/** Endings that editors give to a file that was meant to be JSON. */
const NEARLY_JSON = /\.json(c|5|\.txt)$/i;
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

/** Whether a path within a pack is meant as content, rather than a note, a picture or an editor's litter. */
export function isContentFile(path: string): boolean {
  const hidden = path.split("/").some((part) => part.startsWith(".") || part === "__MACOSX");
  return !hidden && (/\.json$/i.test(path) || NEARLY_JSON.test(path));
}

/** `$schema` tells an editor where the JSON Schema is, and means nothing to the game. */
function dropSchemaField(value: unknown): void {
  for (const entry of [value].flat()) if (entry instanceof Object) Reflect.deleteProperty(entry, "$schema");
}

function isKind(word: string): word is Kind {
  return KINDS.includes(word);
}

export function openPack(source: PackSource, problems: Problem[]): OpenPack {
  const entries: RawEntry[] = [];
  const unreadKinds: Kind[] = [];
  let manifest: OpenPack["manifest"];
  let manifestDocument: Document | undefined;

  const files = source.files.filter((file) => file.unreadable || isContentFile(file.path)).sort((a, b) =>
    compareIds(a.path, b.path)
  );
  for (const { path, text, unreadable } of files) {
    const document = { file: `${source.folder}/${path}`, text: text.replace(/^\ufeff/, "") };
    if (NEARLY_JSON.test(path)) {
      const problem = problemAtOffset(document, 0, "This file is left out, because its name does not end in .json.");
      problems.push({ ...problem, severity: "warning" });
      continue;
    }
    const parsed = parseDocument(document, unreadable);
    if ("value" in parsed) dropSchemaField(parsed.value);
    const kind = path.toLowerCase().replace(/\/.*|\.json$/g, "");
    if ("problem" in parsed) problems.push(parsed.problem);
    if (path.toLowerCase() === MANIFEST) {
      manifestDocument = document;
      if ("value" in parsed) manifest = check(manifestSchema, parsed.value, document, [], problems);
    } else if (!isKind(kind)) {
      const hint = didYouMean(kind, KINDS) || ` The kinds are ${KINDS.join(", ")}.`;
      problems.push(problemAtOffset(document, 0, `"${kind}" is not a kind of content.${hint}`));
    } else if ("problem" in parsed) unreadKinds.push(kind);
    else if (Array.isArray(parsed.value)) {
      parsed.value.forEach((value, index) => entries.push({ kind, value, document, at: [index] }));
    } else entries.push({ kind, value: parsed.value, document, at: [] });
  }

  if (!manifestDocument) {
    manifestDocument = { file: `${source.folder}/${MANIFEST}`, text: "" };
    problems.push(problemAtOffset(manifestDocument, 0, 'A pack needs a pack.json with "id", "name" and "version".'));
  }
  return { manifest, manifestDocument, entries, unreadKinds };
}
