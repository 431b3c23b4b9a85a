import { createHash } from "node:crypto";

/** A file's name with a hash of its bytes, in the form that esbuild gives its own. */
export function hashedName(stem: string, extension: string, bytes: Uint8Array): string {
  return `${stem}-${createHash("sha256").update(bytes).digest("hex").slice(0, 8).toUpperCase()}.${extension}`;
}
