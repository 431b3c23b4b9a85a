import { dirname, join } from "@std/path";
import type { SourceFile } from "../../content/mod.ts";

export function writeFiles(root: string, files: readonly SourceFile[], options?: Deno.WriteFileOptions): void {
  for (const { path, text } of files) {
    Deno.mkdirSync(dirname(join(root, path)), { recursive: true });
    Deno.writeTextFileSync(join(root, path), text, options);
  }
}
