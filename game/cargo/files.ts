/** The build's data files. They are Zstandard, since few hosts compress a type that they do not know. */
import { decompress } from "fzstd";

export type CargoName = "base" | "classic" | "outlines" | "icons";

/** Their hashed names, which the build fills in. */
declare const CARGO_FILES: Readonly<Record<CargoName, string>>;

export const DID_NOT_LOAD = "Part of the game did not load. Reload the page.";

async function download(name: CargoName): Promise<Uint8Array> {
  try {
    const response = await fetch(CARGO_FILES[name]);
    const bytes = decompress(new Uint8Array(await response.arrayBuffer()));
    if (bytes.length === 0) throw new Error(`The host answered ${response.status}, with nothing.`);
    return bytes;
  } catch (cause) {
    // A host's error page and a file cut short both fail to unpack.
    throw new Error(DID_NOT_LOAD, { cause });
  }
}

/** Gives a function that fetches and reads a file when first called, and again only if that failed. */
export function cargo<T>(name: CargoName, read: (bytes: Uint8Array) => T | Promise<T>): () => Promise<T> {
  let reading: Promise<T> | undefined;
  return () =>
    reading ??= download(name).then(read).catch((fault: unknown) => {
      reading = undefined;
      throw fault;
    });
}
