/** Finds the pack in a zip or a folder, however it was wrapped. */
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { isContentFile } from "../../content/load/paths.ts";
import { MAX_PACK_FILES, type PackSource, type SourceFile } from "../../content/load/source.ts";
import { listed } from "../../core/rules/words.ts";
import { MEGABYTE, MOST_MEGABYTES, type PickedFile } from "./picked.ts";

/** Deflate expands about a thousandfold at most, so one slice overshoots the limit by no more than 16 MB. */
const SLICE_BYTES = 16 * 1024;
const MANIFEST = /(^|\/)pack\.json$/i;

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

/** The sizes that a zip states may be wrong, so what comes out is counted. */
function unzip(label: string, zip: Uint8Array): PackSource {
  const names: string[] = [];
  unzipSync(zip, { filter: ({ name }) => names.push(name) < 0 });
  const { folder, paths } = layoutOf(label, names);
  const files = new Map<string, SourceFile>();
  let unpacked = 0;
  const reader = new Unzip((file) => {
    const path = paths.get(file.name);
    if (path === undefined) return;
    const decoder = new TextDecoder();
    let text = "";
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      checkUnpacked(label, unpacked += piece.length);
      text += decoder.decode(piece, { stream: !isLast });
      if (isLast) files.set(file.name, { path, text });
    };
    file.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += SLICE_BYTES) {
    reader.push(zip.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= zip.length);
  }
  if (files.size < paths.size) throw new Error("A listed file is not there.");
  return { folder, files: [...files.values()] };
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
    return unzip(label, bytes);
  } catch (cause) {
    if (cause instanceof UnpackError) throw cause;
    const causes = "It is damaged, has a password, or is compressed by a method other than Deflate.";
    throw new UnpackError(`${label} cannot be unpacked. ${causes}`, { cause });
  }
}

async function readFolder(picked: readonly PickedFile[]): Promise<PackSource> {
  const label = /^[^/]+(?=\/)/.exec(picked[0]!.path)?.[0] ?? "this folder";
  const { folder, paths } = layoutOf(label, picked.map(({ path }) => path));
  const wanted = picked.filter(({ path }) => paths.has(path));
  checkUnpacked(label, wanted.reduce((sum, { file }) => sum + file.size, 0));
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
