import type { Point } from "../../math/grid.ts";
import { type Checked, isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { worldTileAt } from "../../world/scale.ts";
import { findRoute, legSeconds, type Route } from "../../world/travel/route.ts";
import { isOnRoad } from "../../world/travel/ways.ts";
import { isUnderground } from "../../world/underground.ts";
import { riskAmbush } from "../fights/ambush.ts";
import { type Game, heroOf, isTile } from "../game.ts";
import { bringParty } from "../party/following.ts";
import { atPace, campsBefore, march, paceOf } from "../party/march.ts";
import { REST_SECONDS } from "../party/rests.ts";
import { report } from "../report.ts";
import { mountPace } from "../roads/mounts.ts";
import { clearedAlong } from "../roads/safety.ts";
import { skyPace } from "../sky/weather.ts";
import type { Journey } from "../state.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { takeRest, whyRestless } from "./rest.ts";

/** How far from its line a journey looks for somewhere to stand, on the way and at its end. */
const STRAY_TILES = { passing: 5, arriving: 24 };

/** Its `seconds` allow for mounts, for the party's pace and the sky as they are now, and for its nights in camp. */
export interface Itinerary extends Route {
  readonly nights: number;
  /** The share of its pace that the weather now leaves to the party in the open. */
  readonly skyPace: number;
  /** The names of the cleared sites that make the way safer. */
  readonly cleared: readonly string[];
}

function legTime(game: Game, from: Point, to: Point, pace: number): number {
  const { ground, world } = game;
  const riding = mountPace(game, ground.biomeOfWorldTile(worldTileAt(to.x, to.y)), isOnRoad(world, to));
  return atPace(legSeconds(ground, from, to), pace * riding);
}

function itinerary(game: Game, { points }: Route): Itinerary {
  const sky = skyPace(game);
  const pace = paceOf(game) * sky;
  let { marched } = game.state;
  let [seconds, nights] = [0, 0];
  for (let i = 1; i < points.length; i++) {
    const leg = legTime(game, points[i - 1]!, points[i]!, pace);
    if (campsBefore(leg, marched, game.state.forcedMarch)) [marched, nights] = [0, nights + 1];
    marched += leg;
    seconds += leg;
  }
  seconds += nights * REST_SECONDS.camp;
  return { points, seconds, nights, skyPace: sky, cleared: clearedAlong(game, points) };
}

/** The way that `travel` would take. */
export function planJourney(game: Game, to: Point): Itinerary | Refusal {
  if (game.state.fight) return refuse("Not in the middle of a fight.");
  if (isUnderground(heroOf(game).at)) return refuse("You must come up into the open first.");
  const route = isTile(to) ? findRoute(game.ground, heroOf(game).at, to) : undefined;
  if (!route) return refuse("There is no way there on foot.");
  return route.points.length > 1 ? itinerary(game, route) : refuse("You are already there.");
}

export function checkTravel(game: Game, to: Point): Checked {
  const route = planJourney(game, to);
  if (isRefusal(route)) return route;
  return () => {
    game.state.journey = { ahead: route.points.flatMap(({ x, y }) => [x, y]), ignoring: [...game.state.sighted] };
    Object.assign(game.state, { sneaking: false, unfinished: null });
    report(game, { type: "set_out", seconds: route.seconds });
  };
}

export function pointsAhead({ ahead }: Journey): Point[] {
  return Array.from({ length: ahead.length / 2 }, (_, i) => ({ x: ahead[2 * i]!, y: ahead[2 * i + 1]! }));
}

export function endJourney(game: Game, reason: "arrived" | "halted" | "foe"): void {
  const { state } = game;
  if (!state.journey) return;
  const goal = pointsAhead(state.journey).at(-1)!;
  const [here, there] = [heroOf(game).at, goal].map(({ x, y }) => game.ground.settlementAt(x, y));
  // To be stopped in the town that one was bound for leaves no journey to take up.
  state.unfinished = reason === "arrived" || here && here === there ? null : goal;
  state.journey = null;
  report(game, { type: "journey_ended", reason });
}

/** After every leg the party stands on real ground out of doors, so a journey can stop, or be saved, anywhere. */
export function walkLeg(game: Game, { ahead }: Journey): void {
  const from = { x: ahead[0]!, y: ahead[1]! };
  const to = { x: ahead[2]!, y: ahead[3]! };
  const seconds = legTime(game, from, to, paceOf(game) * skyPace(game));
  if (campsBefore(seconds, game.state.marched, game.state.forcedMarch) && !whyRestless(game)) takeRest(game, "camp");
  ahead.splice(0, 2);
  const arriving = ahead.length === 2;
  const scene = sceneOf(game, [to]);
  const outdoors = ({ x, y }: Point) => !game.ground.buildingAt(x, y);
  bringParty(game, scene, to, STRAY_TILES[arriving ? "arriving" : "passing"], outdoors);
  march(game, seconds);
  report(game, { type: "travelled", to });
  if (arriving) endJourney(game, "arrived");
  else riskAmbush(game, from, to);
}
