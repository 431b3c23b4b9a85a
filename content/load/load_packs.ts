import { compareIds } from "../../core/math/scalar.ts";
import type { Content } from "../../core/play/content.ts";
import type { Footing } from "./footing.ts";
import { loadEntities } from "./phases/entities.ts";
import { loadMap } from "./phases/map.ts";
import { loadRelationships } from "./phases/relationships.ts";
import { loadResources } from "./phases/resources.ts";
import { validate } from "./phases/validate.ts";
import { verify } from "./phases/verify.ts";
import type { Routes } from "./reach/analysis.ts";
import type { PackSource, Problem } from "./source.ts";

interface Options {
  readonly prove?: boolean;
  /** Packs that come first, and have been checked already. */
  readonly onto?: Footing;
}

export interface LoadResult {
  /** Present only when there is no error: packs load whole or not at all. */
  readonly content?: Content;
  /** Sound entries of each kind. */
  readonly counts: Readonly<Record<string, number>>;
  /** For each fact that says how many it must have, and each origin. */
  readonly routes: readonly Routes[];
  readonly problems: readonly Problem[];
}

/**
 * Checks packs and joins them into the content of a game, in six phases, reporting every problem in one run. The last
 * phase builds nothing, and can be left out with `prove: false`.
 */
export function loadPacks(sources: readonly PackSource[], { prove = true, onto }: Options = {}): LoadResult {
  const problems: Problem[] = [];
  const isSound = () => problems.every(({ severity }) => severity !== "error");

  const loading = validate(sources, problems, onto);
  const scripts = loadResources(loading);
  const checkPlace = loadMap(loading, scripts);
  loadEntities(loading, checkPlace);
  loadRelationships(loading, scripts);
  // With an entry missing, much would seem out of reach that is not.
  const routes = isSound() && prove ? verify(loading, scripts) : [];

  problems.sort((a, b) => compareIds(a.file, b.file) || a.line - b.line || a.column - b.column);
  const { content, content: { packs: _, ...tables } } = loading;
  const counts = Object.fromEntries(Object.entries(tables).map(([kind, table]) => [kind, table.size]));
  return { ...isSound() && { content }, counts, routes, problems };
}
