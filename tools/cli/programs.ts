import { DELIMITER, join } from "@std/path";

function exists(path: string): boolean {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}

/** The path of the first of some programs that is on PATH. */
export function findProgram(names: readonly string[]): string | undefined {
  const folders = (Deno.env.get("PATH") ?? "").split(DELIMITER);
  return names.flatMap((name) => folders.map((folder): string => join(folder, name))).find(exists);
}
