/** Packs: the one loader, and the packs that ship with the game. */
import type { Content } from "../core/play/content.ts";
import { loadPacks } from "./load/load_packs.ts";
import { PackError } from "./load/pack_error.ts";
import { withRequired } from "./load/requires.ts";
import type { PackSource } from "./load/source.ts";
import { BASE_PACK, CLASSIC_PACK } from "./packs/index.ts";

export { loadPacks, type LoadResult } from "./load/load_packs.ts";
export { formatProblem, PackError } from "./load/pack_error.ts";
export type { PackSource, Problem, SourceFile } from "./load/source.ts";
export { BASE_PACK, CLASSIC_PACK };

/** The base pack, any other shipped pack that the `extra` ones require, and those. */
export function withShipped(extra: readonly PackSource[]): PackSource[] {
  return [BASE_PACK, ...withRequired(extra, [CLASSIC_PACK])];
}

/** The base pack together with any others. Throws a `PackError` that lists every problem. */
export function loadContent(extra: readonly PackSource[] = []): Content {
  // The tests prove the base pack, so that no player waits for that.
  const { content, problems } = loadPacks(withShipped(extra), { prove: extra.length > 0 });
  if (!content) throw new PackError(problems);
  return content;
}
