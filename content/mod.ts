/** Packs: the one loader, and the packs that ship with the game. */
import type { Content } from "../core/play/content.ts";
import { loadPacks } from "./load/load_packs.ts";
import type { PackSource, Problem } from "./load/source.ts";
import { BASE_PACK } from "./packs/index.ts";

export { loadPacks, type LoadResult } from "./load/load_packs.ts";
export type { PackSource, Problem, SourceFile } from "./load/source.ts";
export { BASE_PACK };

export function formatProblem({ file, line, column, severity, message }: Problem): string {
  return `${file}:${line}:${column}: ${severity}: ${message}`;
}

/** Thrown when packs that were expected to be sound are not. */
export class PackError extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(formatProblem).join("\n"));
  }
}

/** The base pack together with any others. Throws a `PackError` that lists every problem. */
export function loadContent(extra: readonly PackSource[] = []): Content {
  const { content, problems } = loadPacks([BASE_PACK, ...extra]);
  if (!content) throw new PackError(problems);
  return content;
}
