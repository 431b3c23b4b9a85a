/** One kind of content by id, in the order that the packs list it. */
export type Table<T> = ReadonlyMap<string, T>;

/** Looks up an id that the loader has already checked. */
export function entry<T>(table: Table<T>, id: string): T {
  const found = table.get(id);
  if (found === undefined) throw new Error(`No loaded pack defines "${id}".`);
  return found;
}
