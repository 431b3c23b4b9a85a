/** Fitting a saved state to the content that is loaded: what can come back does, and what cannot stay is set aside. */
import type { Need, Orphan } from "../../../core/play/set_aside.ts";
import type { GameState } from "../../../core/play/state.ts";
import { digest } from "../../../core/math/digest.ts";
import { loadedIn } from "../schemas/ids.ts";
import { holderAt, homeOf } from "./holders.ts";
import { type Part, partsLacking } from "./lacks.ts";
import { setAt, valueAt } from "./paths.ts";
import { placeHolding, type Whole } from "./places.ts";

function isHolderAmong(orphans: readonly Orphan[], { holder }: Orphan): boolean {
  return holder?.id !== undefined &&
    orphans.some(({ value }) => (valueAt(value, ["id"]) ?? valueAt(value, ["member", "id"])) === holder.id);
}

/**
 * Returns those that stay aside. The latest go back first, so that a holder is there before its things. One need met is
 * enough, since whatever still lacks something is then set aside afresh.
 */
export function bringBack(whole: Whole, orphans: readonly Orphan[]): Orphan[] {
  const has = loadedIn(whole.content);
  const staying: Orphan[] = [];
  for (const orphan of orphans.toReversed()) {
    const isDue = orphan.needs.some(has) && !isHolderAmong(staying, orphan);
    if (!isDue || !placeHolding(orphan.path)?.putBack?.(whole, orphan)) staying.unshift(orphan);
  }
  return staying;
}

/** From the innermost out and from the end of each list, so that no removal moves a part that is yet to go. */
function inOrderOfLifting(parts: readonly Part[]): Part[] {
  const index = ({ path }: Part) => Number(path.at(-1)) || 0;
  return parts.toSorted((a, b) => b.path.length - a.path.length || index(b) - index(a));
}

/** Whether a part is what stands in for an orphan. */
function standsInFor(state: GameState, { place, path }: Part, orphan: Orphan): boolean {
  return place.standIn !== undefined && digest(homeOf(state, orphan)) === digest(path);
}

export interface Lifted {
  /** The earlier ones that are still aside. */
  readonly staying: readonly Orphan[];
  readonly orphans: readonly Orphan[];
  /** Why the things that belonged to their moment have ended. */
  readonly ended: readonly Need[];
}

export function setAside(whole: Whole, earlier: readonly Orphan[]): Lifted {
  const { state } = whole;
  const parts = partsLacking(whole);
  // When a stand-in has to go in its turn, the true part goes back first, so that only that is ever kept.
  const covered = earlier.filter((orphan) => parts.some((part) => standsInFor(state, part, orphan)));
  if (covered.length > 0) {
    for (const orphan of covered) placeHolding(orphan.path)?.putBack?.(whole, orphan);
    return setAside(whole, earlier.filter((orphan) => !covered.includes(orphan)));
  }
  const [orphans, ended]: [Orphan[], Need[]] = [[], []];
  for (const { place, path, needs } of inOrderOfLifting(parts)) {
    const holder = holderAt(state, path);
    if (place.putBack) orphans.push({ needs, path, value: valueAt(state, path), ...holder && { holder } });
    else ended.push(...needs);
    setAt(state, path, place.isNullable ? null : place.standIn?.(whole, path));
  }
  state.piles.splice(0, Infinity, ...state.piles.filter(({ bag }) => bag.length > 0));
  return { staying: earlier, orphans, ended };
}
