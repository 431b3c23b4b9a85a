/** Where the papers and stashes of authored towns lie. */
import { distance, type Point } from "../../math/grid.ts";
import { seesSpot } from "../../rules/scene.ts";
import type { Census } from "../../society/people/census.ts";
import { locate } from "../../society/people/places.ts";
import { isSo, type SocialPredicate } from "../../society/predicate.ts";
import type { TownSpot } from "../../society/world_question.ts";
import type { ContrabandDef, StashDef } from "../contraband/content.ts";
import { type Game, heroOf } from "../game.ts";
import { hasPaper } from "../papers/reading.ts";
import { report } from "../report.ts";
import { occasionIn } from "../townsfolk/occasions.ts";
import { boardOf } from "./board.ts";
import { isAtHand } from "./touch.ts";

/** In tiles, with a line of sight: how far off a hoard glints, and is remarked on. */
const REACH = { glint: 8, hint: 3 };

/** A tile of an authored town where there is something to take. */
export interface Hoard {
  readonly spot: TownSpot;
  /** The words of its button. */
  readonly label: string;
  /** What the log says as it first catches the party's eye. */
  readonly hint: string;
  readonly when?: SocialPredicate;
}

export type Placed =
  & { readonly id: string; readonly at: Point }
  & (
    | { readonly kind: "paper"; readonly hoard: Hoard }
    | { readonly kind: "stash"; readonly hoard: StashDef; readonly goods: ContrabandDef }
  );

const placings = new WeakMap<Census, readonly Placed[]>();

function place({ content, census }: Game): Placed[] {
  function tilesOf({ spot }: Hoard): Point[] {
    if (!census.towns.has(spot.town)) return [];
    const { settlement, plan } = census.folkOf(spot.town);
    const { post } = locate(content, settlement, plan, spot);
    return post ? [post] : [];
  }
  const papers = [...content.papers.values()].flatMap(({ id, spots }) =>
    spots.flatMap((hoard) => tilesOf(hoard).map((at): Placed => ({ kind: "paper", id, hoard, at })))
  );
  const stashes = [...content.contraband.values()].flatMap((goods) =>
    goods.stashes.flatMap((hoard) =>
      tilesOf(hoard).map((at): Placed => ({ kind: "stash", id: hoard.id, hoard, goods, at }))
    )
  );
  return [...papers, ...stashes];
}

function isThere(game: Game, { kind, id, hoard }: Placed): boolean {
  const isTaken = kind === "paper" ? hasPaper(game, id) : game.state.clock < (game.state.contraband.emptied[id] ?? 0);
  return !isTaken && isSo(hoard.when, occasionIn(game, hoard.spot.town));
}

function hoardsWithin(game: Game, tiles: number): Placed[] {
  if (!placings.has(game.census)) placings.set(game.census, place(game));
  const { at } = heroOf(game);
  return placings.get(game.census)!.filter((placed) => distance(at, placed.at) <= tiles && isThere(game, placed));
}

export function hoardsAtHand(game: Game): Placed[] {
  return hoardsWithin(game, 1).filter(({ at }) => isAtHand(game, at));
}

export function hoardsInSight(game: Game, tiles = REACH.glint): Placed[] {
  return hoardsWithin(game, tiles).filter(({ at }) => seesSpot(boardOf(game), heroOf(game).at, at));
}

export function noticeHoards(game: Game): void {
  const { noticed } = game.state.papers;
  for (const { kind, id, hoard } of hoardsInSight(game, REACH.hint)) {
    const key = `${kind} ${id}`;
    if (noticed.includes(key)) continue;
    noticed.push(key);
    report(game, { type: "hoard_noticed", text: hoard.hint });
  }
}
