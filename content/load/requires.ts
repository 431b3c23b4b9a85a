/** What a pack says of itself, read without opening the rest of it. */
import { type OpenPack, openPack } from "./pack.ts";
import type { PackSource } from "./source.ts";

/** Nothing, if it is missing or faulty. Loading the pack says why. */
export function manifestOf(source: PackSource): OpenPack["manifest"] {
  return openPack({ ...source, files: source.files.filter(({ path }) => /^pack\.json$/i.test(path)) }, []).manifest;
}

/** Some packs, after those of the `available` that they require and do not include. */
export function withRequired(packs: readonly PackSource[], available: readonly PackSource[]): PackSource[] {
  const manifests = packs.flatMap((pack) => manifestOf(pack) ?? []);
  const wanted = new Set(manifests.flatMap(({ requires }) => requires));
  for (const { id } of manifests) wanted.delete(id);
  return [...available.filter((pack) => wanted.has(manifestOf(pack)?.id ?? "")), ...packs];
}
