/** Content that has been checked already, for further packs to be loaded onto without its files. */
import type { Content } from "../../core/play/content.ts";
import { problemAt } from "./locate.ts";
import { type OpenPack, openPack } from "./pack.ts";
import type { PackSource, Problem } from "./source.ts";

export type Place = Pick<Problem, "file" | "line" | "column">;

/** As much of a pack's files as messages need. */
export interface Outline {
  readonly manifest: NonNullable<OpenPack["manifest"]>;
  readonly manifestFile: string;
  /** By file, where the id of each entry is written. */
  readonly ids: Readonly<
    Record<string, readonly (readonly [kind: string, id: string, line: number, column: number])[]>
  >;
}

export interface CheckedPacks {
  readonly content: Content;
  /** One for each of its packs, in order. */
  readonly outlines: readonly Outline[];
}

/** Only for a sound pack. */
export function outlineOf(source: PackSource): Outline {
  const { manifest, manifestDocument, entries } = openPack(source, []);
  const ids = [...Map.groupBy(entries, ({ document }) => document.file)].map(([file, inFile]) => [
    file,
    inFile.map(({ kind, value, document, at }) => {
      const { line, column } = problemAt(document, [...at, "id"], "");
      return [kind, Object(value).id, line, column];
    }),
  ]);
  return { manifest: manifest!, manifestFile: manifestDocument.file, ids: Object.fromEntries(ids) };
}

/** It takes its place in the order of packs, and has nothing left to check. */
export function standIn({ manifest, manifestFile }: Outline): OpenPack {
  const manifestDocument = { file: manifestFile, text: "" };
  return { manifest, requires: manifest.requires, manifestDocument, entries: [], unreadKinds: [] };
}

export function placesIn({ ids }: Outline): { kind: string; id: string; place: Place }[] {
  return Object.entries(ids).flatMap(([file, rows]) =>
    rows.map(([kind, id, line, column]) => ({ kind, id, place: { file, line, column } }))
  );
}
