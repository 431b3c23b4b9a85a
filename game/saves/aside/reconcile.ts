/** Fitting a saved state to the content that is loaded: what can come back does, and what cannot stay is set aside. */
import type { Need, Orphan } from "../../../core/play/aside.ts";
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

/** What has stood in for something is not worth keeping when it has to go in its turn. */
function isStandIn(state: GameState, earlier: readonly Orphan[], { place, path }: Part): boolean {
  return place.standIn !== undefined && earlier.some((orphan) => digest(homeOf(state, orphan)) === digest(path));
}

export interface Lifted {
  readonly orphans: readonly Orphan[];
  /** Why the things that belonged to their moment have ended. */
  readonly ended: readonly Need[];
}

export function setAside(whole: Whole, earlier: readonly Orphan[]): Lifted {
  const { state } = whole;
  const [orphans, ended]: [Orphan[], Need[]] = [[], []];
  for (const part of inOrderOfLifting(partsLacking(whole))) {
    const { place, path, needs } = part;
    const holder = holderAt(state, path);
    if (!place.putBack) ended.push(...needs);
    else if (!isStandIn(state, earlier, part)) {
      orphans.push({ needs, path, value: valueAt(state, path), ...holder && { holder } });
    }
    setAt(state, path, place.isNullable ? null : place.standIn?.(whole, path));
  }
  state.piles.splice(0, Infinity, ...state.piles.filter(({ bag }) => bag.length > 0));
  return { orphans, ended };
}
