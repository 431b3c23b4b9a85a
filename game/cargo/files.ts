/** The build's data files. They are gzipped already, since few hosts compress a type that they do not know. */

export type CargoName = "base" | "classic" | "outlines" | "icons";

/** Their hashed names, which the build fills in. */
declare const CARGO_FILES: Readonly<Record<CargoName, string>>;

export const DID_NOT_LOAD = "Part of the game did not load. Reload the page.";

async function download(name: CargoName): Promise<Uint8Array> {
  try {
    const { body } = await fetch(CARGO_FILES[name]);
    return new Uint8Array(await new Response(body!.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  } catch (cause) {
    // A host's error page and a file cut short both fail gzip's own checks.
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
