/** What a file's path within a pack says about it. */

/** Endings that editors give to a file that was meant to be JSON. */
export const NEARLY_JSON = /\.json(c|5|\.txt)$/i;

/** Names that editors, systems and package managers leave about. */
const LITTER = /^(\.|~\$|(__MACOSX|\$RECYCLE\.BIN|@eaDir|node_modules)$)/i;
const TOOL_SETTINGS = /^(package(-lock)?|deno|[jt]sconfig)\.jsonc?$/i;
/** What a file manager or a syncing service adds to the name of a copy. */
const COPY_MARK = /( - Copy( \(\d+\))?| copy( \d+)?| \((\d+|copy|.*conflicted copy.*)\))(?=\.json$)/i;

/** Archives made on Windows may have backslashes, and some begin each path with "./". */
export function plainPath(path: string): string {
  return path.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
}

export function leavesFolder(path: string): boolean {
  return /^\/|^[a-z]:\/|(^|\/)\.\.(\/|$)/i.test(plainPath(path));
}

/** Whether a path is meant as content, rather than a note, a picture or litter. One that leaves the folder may be. */
export function isContentFile(written: string): boolean {
  const path = plainPath(written);
  if (!/\.json$/i.test(path) && !NEARLY_JSON.test(path)) return false;
  return leavesFolder(path) || !TOOL_SETTINGS.test(path) && !path.split("/").some((part) => LITTER.test(part));
}

/** The path that this would be a copy of, or else itself. */
export function originalOf(path: string): string {
  return path.replace(COPY_MARK, "");
}

/** A file's name, or its top folder. */
export function kindOf(path: string): string {
  return path.toLowerCase().replace(/\/.*|\.json$/g, "");
}
