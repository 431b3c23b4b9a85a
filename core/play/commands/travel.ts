import type { Point } from "../../math/grid.ts";
import { type Checked, isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { findRoute, legSeconds, type Route } from "../../world/travel/route.ts";
import { advance } from "../advance.ts";
import { riskAmbush } from "../ambush.ts";
import { bringParty } from "../following.ts";
import { type Game, heroOf, isTile } from "../game.ts";
import { report } from "../report.ts";
import type { Journey } from "../state.ts";
import { sceneOf } from "../surroundings.ts";

/** How far from its line a journey looks for somewhere to stand, on the way and at its end. */
const STRAY_TILES = { passing: 5, arriving: 24 };

/** The way that `travel` would take. */
export function planJourney(game: Game, to: Point): Route | Refusal {
  if (game.state.fight) return refuse("Not in the middle of a fight.");
  const route = isTile(to) ? findRoute(game.ground, heroOf(game).at, to) : undefined;
  if (!route) return refuse("There is no way there on foot.");
  return route.points.length > 1 ? route : refuse("You are already there.");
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
  state.unfinished = reason === "arrived" ? null : pointsAhead(state.journey).at(-1)!;
  state.journey = null;
  report(game, { type: "journey_ended", reason });
}

/** After every leg the party stands on real ground out of doors, so a journey can stop, or be saved, anywhere. */
export function walkLeg(game: Game, { ahead }: Journey): void {
  const from = { x: ahead.shift()!, y: ahead.shift()! };
  const to = { x: ahead[0]!, y: ahead[1]! };
  const arriving = ahead.length === 2;
  const scene = sceneOf(game, [to]);
  const outdoors = ({ x, y }: Point) => !game.ground.buildingAt(x, y);
  bringParty(game, scene, to, STRAY_TILES[arriving ? "arriving" : "passing"], outdoors);
  advance(game, legSeconds(game.ground, from, to));
  report(game, { type: "travelled", to });
  if (arriving) endJourney(game, "arrived");
  else riskAmbush(game, from, to);
}
