import { join } from "@std/path";
import { isContentFile } from "../../content/load/pack.ts";
import type { PackSource } from "../../content/mod.ts";
import { UsageError, userPath } from "./task.ts";

/** The content files under a folder, as sorted relative paths. Links are not followed out of it. */
export function listContentFiles(root: string, within = ""): string[] {
  return [...Deno.readDirSync(join(root, within))].flatMap(({ name, isDirectory, isFile }) => {
    if (isDirectory && !name.startsWith(".")) return listContentFiles(root, `${within}${name}/`);
    return isFile && isContentFile(within + name) ? [within + name] : [];
  }).sort();
}

/** Reads the pack in a folder that the user named. */
export function readPack(folder: string): PackSource {
  const root = userPath(folder);
  try {
    const decoder = new TextDecoder();
    const read = (path: string) => ({ path, text: decoder.decode(Deno.readFileSync(join(root, path))) });
    return { folder: folder.replace(/[\\/]+$/, ""), files: listContentFiles(root).map(read) };
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) {
      throw new UsageError(`There is no folder "${folder}".`);
    }
    throw error;
  }
}
