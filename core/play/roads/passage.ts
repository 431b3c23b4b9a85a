/** Coaches and ferries between the towns that the party has entered. */
import { distance, length } from "../../math/grid.ts";
import { whyTooDear } from "../../rules/items/prices.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Settlement } from "../../world/continent/world.ts";
import { Surface } from "../../world/tiles/chunk.ts";
import { type Link, linksFrom, type Network } from "../../world/travel/links.ts";
import { BEST_WALK_SECONDS } from "../../world/travel/pace.ts";
import { advance } from "../advance.ts";
import { foesInSight } from "../fights/encounter.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { bringParty } from "../party/following.ts";
import { report } from "../report.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { isAtStable } from "./mounts.ts";

const CONVEYANCES = ["coach", "ferry"] as const;

export type Conveyance = typeof CONVEYANCES[number];

/** A fare is for each member. Mounts come along for nothing. */
const SERVICES: Readonly<Record<Conveyance, { network: Network; secondsPerTile: number; tilesPerFang: number }>> = {
  coach: { network: "road", secondsPerTile: 6, tilesPerFang: 200 },
  ferry: { network: "water", secondsPerTile: 5, tilesPerFang: 400 },
};
const SQUARE_TILES = 7;
const TERMINAL = "terminal";

export interface Passage extends Link {
  readonly by: Conveyance;
  readonly fare: number;
  readonly seconds: number;
}

function townOf(game: Game): Settlement | undefined {
  const { x, y } = heroOf(game).at;
  return game.ground.settlementAt(x, y);
}

/** The square, an inn, a stable or the docks. */
export function isAtStop(game: Game): boolean {
  const [{ at }, town] = [heroOf(game), townOf(game)];
  if (!town) return false;
  const building = game.ground.buildingAt(at.x, at.y);
  if (building) return building.purpose === TERMINAL || isAtStable(game);
  return distance(at, town) <= SQUARE_TILES || game.ground.surfaceAt(at.x, at.y) === Surface.Dock;
}

/** From the town that the party is in, the quickest first. Nobody runs a service so roundabout that walking could beat it. */
export function observePassages(game: Game): Passage[] {
  const { world, state } = game;
  const from = townOf(game);
  if (!from) return [];
  return CONVEYANCES.flatMap((by) => {
    const { network, secondsPerTile, tilesPerFang } = SERVICES[by];
    return linksFrom(world, network, from).filter(({ to }) => state.discovered.includes(to.id)).map((link) => ({
      ...link,
      by,
      fare: Math.ceil(link.tiles / tilesPerFang) * state.party.length,
      seconds: Math.round(link.tiles * secondsPerTile),
    }));
  }).filter(({ to, seconds }) => seconds < length(from, to) * BEST_WALK_SECONDS).sort((a, b) => a.seconds - b.seconds);
}

function ride(game: Game, { by, to, points, fare, seconds }: Passage): void {
  const { state, ground } = game;
  state.fangs -= fare;
  Object.assign(state, { sneaking: false, unfinished: null });
  // The hours pass out of any town, so that the party is neither seen nor overhears anything in one.
  const midway = points.slice(Math.floor(points.length / 2)).find(({ x, y }) => !ground.settlementAt(x, y));
  for (const member of partyOf(game)) member.at = { ...member.at, ...midway };
  game.sight = undefined;
  advance(game, seconds);
  bringParty(game, sceneOf(game, [to]), to, to.radius, ({ x, y }) => !ground.buildingAt(x, y));
  game.sight = undefined;
  report(game, { type: "passage_taken", by, town: to.name, fangs: fare, seconds });
}

export function checkPassage(game: Game, to: string, by: Conveyance): Checked {
  const { law, fangs } = game.state;
  if (!isAtStop(game)) return refuse("Coaches and ferries are booked in the square, at an inn or on the docks.");
  if (law.arrest) return refuse("The watch is waiting for your answer.");
  if (foesInSight(game).length > 0) return refuse("Nobody will take you with foes in sight.");
  const passage = observePassages(game).find((one) => one.to.id === to && one.by === by);
  if (!passage) return refuse("Nothing runs from here to any such town that you know.");
  const tooDear = whyTooDear(passage.fare, fangs, "The fare is");
  if (tooDear) return tooDear;
  return () => ride(game, passage);
}
