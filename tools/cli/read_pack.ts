import { extname, join } from "@std/path";
import { TOO_LONG } from "../../content/load/document.ts";
import { isContentFile } from "../../content/load/paths.ts";
import { MAX_FILE_CHARACTERS, MAX_PACK_CHARACTERS } from "../../content/load/source.ts";
import type { PackSource, SourceFile } from "../../content/mod.ts";
import { fileFaultOf, UsageError, userPath } from "./task.ts";

/** No character takes more than three bytes, so a bigger file is over the loader's limit and need not be read. */
const MAX_FILE_BYTES = 3 * MAX_FILE_CHARACTERS;

const LINK = "This is a link, and a pack cannot reach outside its folder. Put a copy here instead.";

/**
 * The files under a folder, as sorted relative paths. Links and hidden folders are not followed. With `passedOver`, links
 * and inner folders that cannot be listed are added to that.
 */
export function listFiles(root: string, passedOver?: SourceFile[], within = ""): string[] {
  return [...Deno.readDirSync(join(root, within))].flatMap(({ name, isDirectory, isFile, isSymlink }) => {
    if (isSymlink) passedOver?.push({ path: within + name, text: "", unreadable: LINK });
    if (!isDirectory || name.startsWith(".")) return isFile ? [within + name] : [];
    try {
      return listFiles(root, passedOver, `${within}${name}/`);
    } catch (error) {
      if (!passedOver) throw error;
      passedOver.push(unreadable(within + name, error));
      return [];
    }
  }).sort();
}

export function listContentFiles(root: string): string[] {
  return listFiles(root).filter(isContentFile);
}

function unreadable(path: string, error: unknown): SourceFile {
  const fault = fileFaultOf(error);
  if (!fault) throw error;
  return { path, text: "", unreadable: `This cannot be read: ${fault.reason}.` };
}

function readFile(root: string, path: string): SourceFile {
  try {
    if (Deno.statSync(join(root, path)).size > MAX_FILE_BYTES) return { path, text: "", unreadable: TOO_LONG };
    return { path, text: new TextDecoder().decode(Deno.readFileSync(join(root, path))) };
  } catch (error) {
    return unreadable(path, error);
  }
}

/** A folder that was named by mistake may hold more than would fit in memory. */
function readFiles(root: string, paths: readonly string[]): SourceFile[] {
  const files: SourceFile[] = [];
  let characters = 0;
  for (const path of paths) {
    const file = readFile(root, path);
    files.push(file);
    characters += file.text.length;
    if (characters > MAX_PACK_CHARACTERS) {
      const reason = `This pack is over the limit of ${MAX_PACK_CHARACTERS} characters.`;
      return [{ path: "pack.json", text: "", unreadable: reason }];
    }
  }
  return files;
}

/** A content file, or by its name a folder of them. */
function mayBeContent(path: string): boolean {
  return isContentFile(path) || !extname(path) && isContentFile(`${path}/any.json`);
}

/** Reads the pack in a folder that the user named. Whatever in it cannot be read is left for the loader to report. */
export function readPack(folder: string): PackSource {
  if (folder === "") throw new UsageError("A folder's name cannot be empty.");
  const root = userPath(folder);
  const passedOver: SourceFile[] = [];
  try {
    const paths = listFiles(root, passedOver).filter(isContentFile);
    const missed = passedOver.filter(({ path }) => mayBeContent(path));
    return { folder: folder.replace(/[\\/]+$/, ""), files: [...readFiles(root, paths), ...missed] };
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) throw new UsageError(`There is no folder "${folder}".`);
    if (error instanceof Deno.errors.NotADirectory) {
      throw new UsageError(`"${folder}" is not a folder. Name the folder that holds pack.json.`);
    }
    throw error;
  }
}
