/** The first phase: the files, the order of the packs, and the shape and references of each entry. */
import * as z from "zod/mini";
import type { Content } from "../../../core/play/content.ts";
import { listed } from "../../../core/rules/words.ts";
import { tablesOf } from "../../checked.ts";
import type { Ref, Schema } from "../../schemas/fields.ts";
import { type Kind, kindSchemas } from "../../schemas/kinds.ts";
import { check } from "../explain.ts";
import { type CheckedPacks, type Place, placesIn, standIn } from "../outline.ts";
import type { Loading } from "../loading.ts";
import { type JsonPath, problemAt } from "../locate.ts";
import { orderPacks } from "../order.ts";
import { type OpenPack, openPack, type RawEntry } from "../pack.ts";
import type { PackSource, Problem } from "../source.ts";
import { advice, rationedHints } from "../suggest.ts";

/** The two fields that the loader reads before an entry is checked. */
const envelope = z.looseObject({ id: z.optional(z.unknown()), override: z.optional(z.unknown()) });
const overrideFlag = z.object({ override: z.optional(z.boolean()) });

interface Claim {
  /** Absent for an entry that was checked before. */
  readonly pack?: OpenPack;
  readonly problem: (path: JsonPath, message: string) => Problem;
}

function claimFor({ document, at }: RawEntry, pack: OpenPack): Claim {
  return { pack, problem: (path, message) => problemAt(document, [...at, ...path], message) };
}

/** With no file at hand, whatever a later pack spoils in it is shown at its id. */
function claimAt(id: string, place: Place): Claim {
  const field = '"id": ';
  const shown = { ...place, excerpt: `${field}"${id}"`, caret: field.length };
  return { problem: (_, message) => ({ ...shown, severity: "error", message }) };
}

export function validate(sources: readonly PackSource[], problems: Problem[], onto?: CheckedPacks): Loading {
  const distinct = sources.filter((source, i) => !sources.slice(0, i).some((other) => sameFiles(source, other)));
  const outlines = onto?.outlines ?? [];
  const packs = orderPacks(
    [...outlines.map(standIn), ...distinct.map((source) => openPack(source, problems))],
    problems,
  );

  const hint = rationedHints();
  // Ids are claimed first, so that a reference can be checked along with the shape of the entry that holds it.
  const claims = new Map<string, Map<string, Claim>>();
  for (const { kind, id, place } of outlines.flatMap(placesIn)) {
    claims.set(kind, (claims.get(kind) ?? new Map<string, Claim>()).set(id, claimAt(id, place)));
  }
  const bodies: RawEntry[] = [];
  for (const pack of packs) {
    for (const entry of pack.entries) {
      const opened = check(envelope, entry.value, entry.document, entry.at, problems);
      if (!opened) continue;
      const { override, ...value } = opened;
      if (override !== undefined) check(overrideFlag, opened, entry.document, entry.at, problems);
      bodies.push({ ...entry, value });
      if (typeof value.id !== "string") continue;
      const ofKind = claims.get(entry.kind) ?? new Map<string, Claim>();
      const conflict = conflictOf(value.id, override === true, pack, ofKind, hint);
      if (conflict) problems.push(problemAt(entry.document, [...entry.at, "id"], conflict));
      claims.set(entry.kind, ofKind.set(value.id, claimFor(entry, pack)));
    }
  }

  const unread = new Set<string>(packs.flatMap((pack) => pack.unreadKinds));
  const ref: Ref = (named, words = []) => {
    const kinds = [named].flat();
    const exists = (id: string) =>
      words.includes(id) || kinds.some((kind) => unread.has(kind) || claims.get(kind)?.has(id));
    let ids: string[] | undefined;
    const known = () => ids ??= [...words, ...kinds.flatMap((kind) => [...claims.get(kind)?.keys() ?? []])];
    return z.string().check(z.refine(exists, {
      error: ({ input }) =>
        `names "${input}", which is not in ${listed(kinds, "or")}.${hint(String(input), known(), advice)}`,
    }));
  };
  const schemas: Record<Kind, Schema<{ id: string }>> = kindSchemas(ref);
  const earlier = tablesOf(onto?.content);
  const tables = Object.fromEntries(Object.keys(schemas).map((kind) => [kind, new Map(earlier.get(kind))]));
  for (const { kind, value, document, at } of bodies) {
    const checked = check(schemas[kind], value, document, at, problems);
    if (checked) tables[kind]?.set(checked.id, checked);
  }

  const infos = packs.flatMap(({ manifest: m }) => m ? [{ id: m.id, name: m.name, version: m.version }] : []);
  // Each table was filled through its own kind's schema, which `kindSchemas` ties to `Content`.
  const loaded: Partial<Content> = { ...tables, packs: infos };
  return {
    content: loaded as Content,
    isWritten: (kind, id) => unread.has(kind) || claims.get(kind)?.has(id) === true,
    hint,
    fault({ kind, id, path }, message, severity = "error") {
      problems.push({ ...claims.get(kind)!.get(id)!.problem(path, message), severity });
    },
  };
}

function sameFiles(a: PackSource, b: PackSource): boolean {
  if (a.files.length !== b.files.length) return false;
  const texts = new Map(a.files.map(({ path, text }) => [path, text]));
  return b.files.every(({ path, text }) => texts.get(path) === text);
}

function conflictOf(
  id: string,
  override: boolean,
  pack: OpenPack,
  claims: Map<string, Claim>,
  hint: Loading["hint"],
): string | undefined {
  const earlier = claims.get(id);
  if (!earlier) {
    return override ? `There is no "${id}" in an earlier pack to override.${hint(id, claims.keys())}` : undefined;
  }
  if (override && earlier.pack !== pack) return undefined;
  const { file, line, column } = earlier.problem(["id"], "");
  const remedy = earlier.pack === pack ? "" : ' Add "override": true to replace it.';
  return `The id "${id}" is already used at ${file}:${line}:${column}.${remedy}`;
}
