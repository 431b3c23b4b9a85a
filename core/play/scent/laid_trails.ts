/** Trails that a story lays in someone's forged scent. What comes out of a bottle does not fade, so any nose can follow it. */
import { distance, type Point } from "../../math/grid.ts";
import type { Table } from "../../math/table.ts";
import { STEP_SECONDS } from "../../society/people/whereabouts.ts";
import { isSo, type SocialPredicate } from "../../society/predicate.ts";
import type { TownSpot } from "../../society/world_question.ts";
import { type Game, heroOf } from "../game.ts";
import { locateSpot } from "../story/spots.ts";
import { occasionOf } from "../townsfolk/occasions.ts";
import { printsOn, type Trail } from "./trail.ts";

export interface LaidTrailDef {
  readonly id: string;
  /** The authored person whom it reads as. The party knows the scent for theirs. */
  readonly as: string;
  /** It goes by the streets from each of these to the next. They are all in one town. */
  readonly through: readonly TownSpot[];
  /** It is there for as long as this holds. */
  readonly when: SocialPredicate;
}

export interface ScentContent {
  readonly laid_trails: Table<LaidTrailDef>;
}

/** No person or creature has an id that begins so. */
const MAKER = "laid trail ";
/** How near to its last print a trail has been followed to its end. */
const END_TILES = 2;

const ways = new WeakMap<Game["census"], Map<string, readonly Point[]>>();

function wayOf(game: Game, { id, through }: LaidTrailDef): readonly Point[] {
  const known = ways.get(game.census) ?? ways.set(game.census, new Map()).get(game.census)!;
  if (!known.has(id)) {
    const streets = game.census.streetsOf(through[0]!.town);
    const stops = through.flatMap((spot) => locateSpot(game, spot)?.at ?? []).map((tile) => streets.nearest(tile));
    known.set(id, stops.flatMap((stop, i) => i === 0 ? [stop] : streets.way(stops[i - 1]!, stop).slice(1)));
  }
  return known.get(id)!;
}

/** Lays each trail whose time has come, and takes up each whose time has gone. */
export function tendLaidTrails(game: Game): void {
  const { content, census, state: { clock, scent } } = game;
  for (const { id, as, through, when } of content.laid_trails.values()) {
    const isLaid = Object.hasOwn(scent.laid, id);
    if (census.towns.has(through[0]!.town) && isSo(when, occasionOf(game))) scent.laid[id] ??= clock;
    else if (isLaid) {
      delete scent.laid[id];
      if (scent.quarry?.scent === as) scent.quarry = null;
    }
  }
}

export function laidTrails(game: Game): Trail[] {
  return Object.entries(game.state.scent.laid).flatMap(([id, time]) => {
    const def = game.content.laid_trails.get(id);
    if (!def) return [];
    const way = wayOf(game, def);
    return [{ by: MAKER + id, guise: def.as, fade: 0, prints: printsOn(way, time - way.length * STEP_SECONDS, time) }];
  });
}

export function isLaid({ by }: Pick<Trail, "by">): boolean {
  return by.startsWith(MAKER);
}

export function isAtEndOfLaid(game: Game, by: string): boolean {
  const end = laidTrails(game).find((trail) => trail.by === by)?.prints.at(-1);
  return end !== undefined && distance(end, heroOf(game).at) <= END_TILES;
}
