/** Finds the pack in a zip or a folder, however it was wrapped. */
import { configure, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { isContentFile } from "../../content/load/paths.ts";
import { MAX_PACK_FILES, type PackSource, type SourceFile } from "../../content/load/source.ts";
import { sum } from "../../core/math/dice.ts";
import { listed } from "../../core/rules/words.ts";
import { MEGABYTE, MOST_MEGABYTES, type PickedFile } from "./picked.ts";

const MANIFEST = /(^|\/)pack\.json$/i;

// Deflate expands about a thousandfold at most, so one chunk overshoots a stated size by no more than 16 MB.
configure({ useWebWorkers: false, chunkSize: 16 * 1024 });

/** Its message is for the player. */
class UnpackError extends Error {}

interface Layout {
  readonly folder: string;
  /** For each file of the pack, from its name as given to its path within the pack. */
  readonly paths: ReadonlyMap<string, string>;
}

/** The pack is the folder of the outermost pack.json. */
function layoutOf(label: string, names: readonly string[]): Layout {
  const tidy = (name: string) => name.split(/[\\/]/).filter((part) => part !== "" && part !== ".").join("/");
  const files = names.filter((name) => !/[\\/]$/.test(name)).map((name) => ({ name, path: tidy(name) }))
    .filter(({ path }) => isContentFile(path));
  const roots = files.filter(({ path }) => MANIFEST.test(path)).map(({ path }) => path.replace(MANIFEST, "$1"));
  const root = roots.reduce((a, b) => b.length < a.length ? b : a, roots[0] ?? "");
  const rival = roots.find((other) => !other.startsWith(root));
  if (roots.length === 0) throw new UnpackError(`There is no pack.json in ${label}, so it is not a pack.`);
  if (rival) throw new UnpackError(`${label} holds several packs, in ${listed([root, rival])}. Install one at a time.`);
  const within = files.filter(({ path }) => path.startsWith(root));
  if (within.length > MAX_PACK_FILES) throw new UnpackError(`${label} is over the limit of ${MAX_PACK_FILES} files.`);
  return {
    folder: root.split("/").at(-2) ?? label,
    paths: new Map(within.map(({ name, path }) => [name, path.slice(root.length)])),
  };
}

function checkUnpacked(label: string, bytes: number): void {
  if (bytes <= MOST_MEGABYTES * MEGABYTE) return;
  throw new UnpackError(`${label} is over the limit of ${MOST_MEGABYTES} MB of JSON.`);
}

/** The reader stops at a file that outgrows the size stated for it, so those sizes can be held to the limit. */
async function unzip(label: string, zip: Uint8Array): Promise<PackSource> {
  // Tools differ in what they repeat in a file's own header, and the loader refuses a path that leaves the folder.
  const options = { checkCrc32: true, strictness: "tolerant" } as const;
  const entries = await new ZipReader(new Uint8ArrayReader(zip), options).getEntries();
  const { folder, paths } = layoutOf(label, entries.map(({ filename }) => filename));
  const wanted = entries.filter((entry) => !entry.directory).filter(({ filename }) => paths.has(filename));
  if (wanted.some(({ encrypted }) => encrypted)) throw new UnpackError(`${label} has a password. Zip it without one.`);
  checkUnpacked(label, sum(wanted.map(({ uncompressedSize }) => uncompressedSize)));
  const files: SourceFile[] = [];
  for (const entry of new Map(wanted.map((entry) => [entry.filename, entry])).values()) {
    files.push({ path: paths.get(entry.filename)!, text: new TextDecoder().decode(await entry.arrayBuffer()) });
  }
  return { folder, files };
}

async function readZip({ path: label, file }: PickedFile): Promise<PackSource> {
  if (file.size > MOST_MEGABYTES * MEGABYTE) {
    throw new UnpackError(`${label} is over the limit of ${MOST_MEGABYTES} MB.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (String.fromCharCode(...bytes.subarray(0, 2)) !== "PK") {
    throw new UnpackError(`${label} is not a zip. Choose a zip, or the folder that holds pack.json.`);
  }
  try {
    return await unzip(label, bytes);
  } catch (cause) {
    if (cause instanceof UnpackError) throw cause;
    const causes = "It is damaged, or is compressed by a method other than Deflate.";
    throw new UnpackError(`${label} cannot be unpacked. ${causes}`, { cause });
  }
}

async function readFolder(picked: readonly PickedFile[]): Promise<PackSource> {
  const label = /^[^/]+(?=\/)/.exec(picked[0]!.path)?.[0] ?? "this folder";
  const { folder, paths } = layoutOf(label, picked.map(({ path }) => path));
  const wanted = picked.filter(({ path }) => paths.has(path));
  checkUnpacked(label, sum(wanted.map(({ file }) => file.size)));
  const files = wanted.map(async ({ path, file }) => ({ path: paths.get(path)!, text: await file.text() }));
  return { folder, files: await Promise.all(files) };
}

/** One file by itself is taken for a zip. Rejects with a reason for the player. */
export async function unpack(picked: readonly PickedFile[]): Promise<PackSource> {
  const [first] = picked;
  if (!first) throw new UnpackError("That folder is empty.");
  if (picked.length > 1 && picked.every(({ path }) => /^[^/]*\.zip$/i.test(path))) {
    throw new UnpackError("Install one zip at a time.");
  }
  return await (picked.length === 1 && !first.path.includes("/") ? readZip(first) : readFolder(picked));
}
