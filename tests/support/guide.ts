import type { PackSource, SourceFile } from "../../content/mod.ts";
import guide from "../../docs/packs/guide.md" with { type: "text" };

const BLOCK = /^```jsonc?\n(.*?)^```/gms;

function fileOf(text: string): SourceFile {
  const [, path] = /^\/\/ moths\/(\S+)\n/.exec(text) ?? [];
  if (!path) throw new Error(`An example in the guide does not say where it goes:\n${text}`);
  return { path, text };
}

/** The files of each section of the guide that has any. */
export const GUIDE_STEPS: readonly SourceFile[][] = guide.split(/^## /m)
  .map((section) => [...section.matchAll(BLOCK)].map(([, text = ""]) => fileOf(text)))
  .filter((files) => files.length > 0);

/** What a reader has after so many steps. */
export function guidePack(steps = GUIDE_STEPS.length): PackSource {
  return { folder: "moths", files: GUIDE_STEPS.slice(0, steps).flat() };
}
