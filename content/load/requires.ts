/** What a pack says of itself, read without opening the rest of it. */
import { type OpenPack, openPack } from "./pack.ts";
import { plainPath } from "./paths.ts";
import type { PackSource } from "./source.ts";

function openManifest(source: PackSource): OpenPack {
  return openPack({ ...source, files: source.files.filter(({ path }) => /^pack\.json$/i.test(plainPath(path))) }, []);
}

/** Nothing, if it is missing or faulty. Loading the pack says why. */
export function manifestOf(source: PackSource): OpenPack["manifest"] {
  return openManifest(source).manifest;
}

/** Some packs, after those of the `available` that they require and do not include. */
export function withRequired(packs: readonly PackSource[], available: readonly PackSource[]): PackSource[] {
  const opened = packs.map(openManifest);
  const wanted = new Set(opened.flatMap(({ requires }) => requires));
  for (const { manifest } of opened) if (manifest) wanted.delete(manifest.id);
  return [...available.filter((pack) => wanted.has(manifestOf(pack)?.id ?? "")), ...packs];
}
