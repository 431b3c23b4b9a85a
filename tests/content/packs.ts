import { BASE_PACK, loadPacks, type LoadResult, type PackSource } from "../../content/mod.ts";

/** A pack in a folder named after its id. A file given as anything but text is written as indented JSON. */
export function packOf(id: string, files: Record<string, unknown>, requires: string[] = []): PackSource {
  const all = Object.entries({ "pack.json": { id, name: id, version: "1", requires }, ...files });
  const written = (value: unknown) => typeof value === "string" ? value : JSON.stringify(value, null, 2);
  return { folder: id, files: all.map(([path, value]) => ({ path, text: written(value) })) };
}

export function gear(id: string, more: object = {}): object {
  return { id, kind: "gear", name: id, cost_fang: 1, weight_lb: 1, ...more };
}

export function lootOf(id: string, item: string): object {
  return { id, entries: [{ weight: 1, item }] };
}

export function withBase(...packs: PackSource[]): LoadResult {
  return loadPacks([BASE_PACK, ...packs]);
}

/** For a pack whose flags and facts a test sets for itself, which the proof would refuse. */
export function unproved(...packs: PackSource[]): LoadResult {
  return loadPacks([BASE_PACK, ...packs], { prove: false });
}

/** Each problem as "file:line:column message". */
export function listed({ problems }: LoadResult): string[] {
  return problems.map(({ file, line, column, message }) => `${file}:${line}:${column} ${message}`);
}

export function messages({ problems }: LoadResult): string[] {
  return problems.map(({ message }) => message);
}
