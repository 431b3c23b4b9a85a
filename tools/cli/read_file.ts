import { InputError, userPath } from "./task.ts";

/** The bytes of a file that the user named. `checkSize` throws for one that is too big, before any is read. */
export function readNamedFile(file: string, checkSize: (bytes: number) => void): Uint8Array {
  const { isFile, size } = Deno.statSync(userPath(file));
  if (!isFile) throw new InputError(`"${file}" is not a file.`);
  checkSize(size);
  return Deno.readFileSync(userPath(file));
}
