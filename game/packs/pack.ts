/** A pack as the page knows it, and which packs go with which. */
import type { PackSource, Problem } from "../../content/load/source.ts";
import type { Summary } from "../../content/load/summary.ts";

export interface Pack extends Summary {
  readonly from: "shipped" | "installed" | "served";
  /** A shipped pack comes checked, without its files. */
  readonly source?: PackSource;
  readonly warnings: readonly Problem[];
}

/** The packs with these ids and all that they require, each after its requirements. Unknown ids are passed over. */
export function withRequired(packs: readonly Pack[], ids: readonly string[]): Pack[] {
  const seen = new Set<string>();
  function gather(id: string): Pack[] {
    const pack = packs.find(({ manifest }) => manifest.id === id);
    if (!pack || seen.has(id)) return [];
    seen.add(id);
    return [...pack.manifest.requires.flatMap(gather), pack];
  }
  return ids.flatMap(gather);
}

/** The packs that need none of `gone`, directly or through another, and are not among them. */
export function withoutNeeding(packs: readonly Pack[], gone: readonly string[]): Pack[] {
  const isLost = ({ manifest: { id, requires } }: Pack) => [id, ...requires].some((one) => gone.includes(one));
  const lost = packs.filter(isLost);
  return lost.length === 0 ? [...packs] : withoutNeeding(packs.filter((pack) => !isLost(pack)), idsOf(lost));
}

/**
 * The packs that a save names and whatever they now require, less those that are not here and those that need them.
 * `given` are the ids of those that every game has.
 */
export function packsForSave(packs: readonly Pack[], named: readonly string[], given: readonly string[]): Pack[] {
  const present = withRequired(packs, named);
  const here = [...given, ...idsOf(present)];
  return withoutNeeding(
    present,
    present.flatMap(({ manifest }) => manifest.requires).filter((id) => !here.includes(id)),
  );
}

export function idsOf(packs: readonly Pack[]): string[] {
  return packs.map(({ manifest }) => manifest.id);
}
