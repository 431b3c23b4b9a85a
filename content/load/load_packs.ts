import { compareIds } from "../../core/math/scalar.ts";
import type { Content } from "../../core/play/content.ts";
import type { Kind } from "../schemas/kinds.ts";
import { checkEndless } from "./checks/endless.ts";
import { cheapestIn, checkMoney } from "./checks/money.ts";
import { checkRewards } from "./checks/rewards.ts";
import { checkPurposes, checkTools } from "./checks/words.ts";
import type { CheckedPacks } from "./outline.ts";
import { capped, isFull, oversized } from "./limits.ts";
import type { Loading } from "./loading.ts";
import { kindOf } from "./paths.ts";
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
  readonly onto?: CheckedPacks;
}

export interface LoadResult {
  /** Present only when there is no error: packs load whole or not at all. */
  readonly content?: Content;
  /** Sound entries of each kind. */
  readonly counts: Readonly<Record<string, number>>;
  /** For each fact that says how many it must have, and each origin. */
  readonly routes: readonly Routes[];
  readonly problems: readonly Problem[];
  /** Whether the story was followed to find what is out of reach. A fault in its files puts that off. */
  readonly isProved: boolean;
}

/** The story's proof reads none of these, so a fault in one need not put it off. */
const APART_FROM_STORY: ReadonlySet<string> = new Set<Kind>([
  "backgrounds",
  "classes",
  "conditions",
  "gambit_conditions",
  "gambit_sets",
  "items",
  "loot_tables",
  "mounts",
  "nodes",
  "npc_templates",
  "powers",
  "recipes",
  "shops",
  "spawn_tables",
  "stations",
  "subclasses",
  "talents",
  "traps",
  "warbands",
  "zones",
]);

function isError({ severity }: Problem): boolean {
  return severity === "error";
}

/** The kinds of the files that have errors. It is "pack" for a manifest, and for a pack that was checked before. */
function kindsAtFault(sources: readonly PackSource[], problems: readonly Problem[]): string[] {
  const files = new Set(problems.filter(isError).map(({ file }) => file));
  return [...files].flatMap((file) => {
    const owners = sources.filter(({ folder }) => file.startsWith(`${folder}/`));
    return owners.length > 0 ? owners.map(({ folder }) => kindOf(file.slice(folder.length + 1))) : "pack";
  });
}

/** The phases after the first. With an entry missing, much would seem lacking that is not, so some checks wait. */
function checkTogether(loading: Loading, atFault: () => string[], prove: boolean): Routes[] | undefined {
  const scripts = loadResources(loading);
  const checkPlace = loadMap(loading, scripts);
  loadEntities(loading, checkPlace);
  loadRelationships(loading, scripts);
  if (!prove) return undefined;

  const faulty = atFault();
  const routes = faulty.every((kind) => APART_FROM_STORY.has(kind)) ? verify(loading, scripts) : undefined;
  if (!faulty.includes("items") && !faulty.includes("pack")) checkTools(loading);
  if (!faulty.includes("buildings") && !faulty.includes("pack")) checkPurposes(loading);
  const costOf = cheapestIn(loading.content);
  checkMoney(loading, costOf);
  checkRewards(loading, costOf);
  checkEndless(loading);
  return routes;
}

/**
 * Checks packs and joins them into the content of a game, in six phases, reporting every problem in one run. The last
 * phase builds nothing, and can be left out with `prove: false`.
 */
export function loadPacks(sources: readonly PackSource[], { prove = true, onto }: Options = {}): LoadResult {
  const problems = oversized(sources);
  if (problems.length > 0) return { counts: {}, routes: [], problems, isProved: false };

  const loading = validate(sources, problems, onto);
  const routes = isFull(problems) ? undefined : checkTogether(loading, () => kindsAtFault(sources, problems), prove);

  problems.sort((a, b) => compareIds(a.file, b.file) || a.line - b.line || a.column - b.column);
  const { content, content: { packs: _, ...tables } } = loading;
  const counts = Object.fromEntries(Object.entries(tables).map(([kind, table]) => [kind, table.size]));
  const reported = capped(problems);
  return {
    ...!reported.some(isError) && { content },
    counts,
    routes: routes ?? [],
    problems: reported,
    isProved: routes !== undefined,
  };
}
