import { join } from "@std/path";
import { isContentFile } from "../../content/load/pack.ts";
import { MAX_FILE_CHARACTERS } from "../../content/load/source.ts";
import type { PackSource, SourceFile } from "../../content/mod.ts";
import { InputError, UsageError, userPath } from "./task.ts";

/** No character takes more than three bytes, so a bigger file is over the loader's limit and need not be read. */
const MAX_FILE_BYTES = 3 * MAX_FILE_CHARACTERS;

/** The files under a folder, as sorted relative paths. Links and hidden folders are not followed. */
export function listFiles(root: string, within = ""): string[] {
  return [...Deno.readDirSync(join(root, within))].flatMap(({ name, isDirectory, isFile }) => {
    if (isDirectory && !name.startsWith(".")) return listFiles(root, `${within}${name}/`);
    return isFile ? [within + name] : [];
  }).sort();
}

export function listContentFiles(root: string): string[] {
  return listFiles(root).filter(isContentFile);
}

/** Reads the pack in a folder that the user named. */
export function readPack(folder: string): PackSource {
  if (folder === "") throw new UsageError("A folder's name cannot be empty.");
  const root = userPath(folder);
  function read(path: string): SourceFile {
    if (Deno.statSync(join(root, path)).size > MAX_FILE_BYTES) {
      throw new InputError(`${join(folder, path)} is over the limit of ${MAX_FILE_CHARACTERS} characters.`);
    }
    return { path, text: new TextDecoder().decode(Deno.readFileSync(join(root, path))) };
  }
  try {
    return { folder: folder.replace(/[\\/]+$/, ""), files: listContentFiles(root).map(read) };
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) throw new UsageError(`There is no folder "${folder}".`);
    if (error instanceof Deno.errors.NotADirectory) {
      throw new UsageError(`"${folder}" is not a folder. Name the folder that holds pack.json.`);
    }
    throw error;
  }
}
