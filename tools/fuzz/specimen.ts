/** Packs taken apart into entries, and written out again with an entry to each line. */
import { parse } from "jsonc-parser";
import type { PackSource, Problem } from "../../content/mod.ts";
import { fieldOf, isRecord, type Json, spotsIn } from "./edits.ts";

export interface Entry {
  readonly kind: string;
  readonly id: string;
  /** As problems name it. */
  readonly file: string;
  readonly value: Json;
  readonly text: string;
}

export interface Specimen {
  readonly packs: readonly PackSource[];
  readonly files: ReadonlyMap<string, readonly Entry[]>;
  readonly kinds: ReadonlyMap<string, readonly Entry[]>;
  /** For each kind, the values that each of its fields holds. */
  readonly donors: ReadonlyMap<string, ReadonlyMap<string, readonly Json[]>>;
}

/** The entries that each mutated one has become: none if it is gone, and two if it has a twin. */
export type Changes = Map<Entry, readonly Json[]>;

export function dissect(packs: readonly PackSource[]): Specimen {
  const entries = packs.flatMap(({ folder, files }) =>
    files.flatMap(({ path, text }): Entry[] => {
      const [kind, file] = [path.replace(/\/.*|\.json$/g, ""), `${folder}/${path}`];
      const values: Json[] = kind === "pack" ? [] : [parse(text)].flat();
      return values.filter(isRecord).map((value) => (
        { kind, id: String(value.id), file, value, text: JSON.stringify(value) }
      ));
    })
  );
  const kinds = Map.groupBy(entries, ({ kind }) => kind);
  const donors = [...kinds].map(([kind, ofKind]) => {
    const fields = Map.groupBy(ofKind.flatMap(({ value }) => spotsIn(value)), fieldOf);
    return [kind, new Map([...fields].map(([field, spots]) => [field, spots.map(({ value }) => value)]))] as const;
  });
  return { packs, files: Map.groupBy(entries, ({ file }) => file), kinds, donors: new Map(donors) };
}

function kept(entries: readonly Entry[], changes: Changes): Entry[] {
  return entries.filter((entry) => changes.get(entry)?.length !== 0);
}

/** A file that has lost all its entries is left out. */
export function written({ packs, files }: Specimen, changes: Changes): PackSource[] {
  const line = (entry: Entry) => changes.get(entry)?.map((value) => JSON.stringify(value)).join() ?? entry.text;
  return packs.map((pack) => ({
    ...pack,
    files: pack.files.flatMap(({ path, text }) => {
      const entries = files.get(`${pack.folder}/${path}`);
      if (!entries) return [{ path, text }];
      const lines = kept(entries, changes).map(line);
      return lines.length > 0 ? [{ path, text: `[${lines.join(",\n")}]` }] : [];
    }),
  }));
}

/** The entry on the line of a problem in what `written` gave. */
export function entryAt({ files }: Specimen, changes: Changes, { file, line }: Problem): Entry | undefined {
  return kept(files.get(file) ?? [], changes)[line - 1];
}
