/** When a journey meets with an event, and with which. */
import { distance, type Point } from "../../math/grid.ts";
import { below, mix, pickWeighted, unit } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import { isSo } from "../../society/predicate.ts";
import { DAY } from "../../world/clock.ts";
import { CHUNK_SIZE, WORLD_SPAN, WORLD_TILE } from "../../world/scale.ts";
import { isOnRoad } from "../../world/travel/ways.ts";
import { nearestSettlement } from "../../world/whereabouts.ts";
import { endJourney, pointsAhead } from "../commands/travel.ts";
import { type Game, heroOf } from "../game.ts";
import { report } from "../report.ts";
import { occasionOf } from "../townsfolk/occasions.ts";
import type { TravelEventDef } from "./content.ts";
import { perilAt } from "./safety.ts";

/** Fresh stretches from one event to the next. The way between neighbouring towns crosses about nine. */
const GAP = { least: 6, most: 12 };
/** A stretch that has been travelled counts again only after this long, so pacing to and fro brings nothing. */
const FALLOW_SECONDS = 5 * DAY;
export const MOST_TRODDEN = 400;
/** Nothing happens this near to a town's edge, or to the end of a journey. */
const CLEAR_TILES = WORLD_TILE;

/** Notes the stretch of country that a point is in, and counts it if it is fresh. */
function tread({ state: { roads, clock } }: Game, { x, y }: Point): void {
  const stretch = Math.floor(y / CHUNK_SIZE) * (WORLD_SPAN / CHUNK_SIZE) + Math.floor(x / CHUNK_SIZE);
  const latest = roads.trodden.at(-1);
  if (latest?.stretch === stretch) return;
  const recent = roads.trodden.filter(({ time }) => clock - time < FALLOW_SECONDS);
  const others = recent.filter((one) => one.stretch !== stretch);
  if (others.length === recent.length) roads.stretches++;
  roads.trodden = [...others, { stretch, time: clock }].slice(-MOST_TRODDEN);
}

/** One that has never been seen if any can happen here, and otherwise the one seen longest ago. */
export function drawEvent(game: Game, key: number): TravelEventDef | undefined {
  const { at } = heroOf(game);
  const { seen } = game.state.roads;
  const occasion = occasionOf(game);
  const elsewhere = isOnRoad(game.world, at) ? "wild" : "road";
  const isQuiet = unit(mix(key, 1)) >= perilAt(game, at);
  const possible = [...game.content.travel_events.values()].filter(({ id, where, when, once, hostile }) =>
    where !== elsewhere && !(hostile && isQuiet) && !(once && seen.includes(id)) && isSo(when, occasion)
  );
  const unseen = possible.filter(({ id }) => !seen.includes(id));
  return pickWeighted(mix(key, 2), unseen, ({ weight }) => weight) ??
    possible.sort((a, b) => seen.indexOf(a.id) - seen.indexOf(b.id))[0];
}

/** Call after each leg of a journey, once any foes have shown themselves. */
export function meetEvent(game: Game): void {
  const { world, state, state: { roads, journey } } = game;
  const { x, y } = heroOf(game).at;
  const at = { x, y };
  tread(game, at);
  const key = mix(streamKey(world.seed, "travel events"), roads.met);
  const isDue = roads.stretches >= GAP.least + below(key, GAP.most - GAP.least + 1);
  if (!isDue || !journey || state.fight || state.sighted.length > 0) return;
  const [town, ahead] = [nearestSettlement(world, at), pointsAhead(journey)];
  if (distance(town, at) <= town.radius + CLEAR_TILES || distance(ahead.at(-1)!, at) <= CLEAR_TILES) return;
  const event = drawEvent(game, key);
  if (!event) return;
  Object.assign(roads, { pending: { event: event.id, at, towards: ahead[1]! }, met: roads.met + 1, stretches: 0 });
  endJourney(game, "halted");
  report(game, { type: "event_met", event: event.id, title: event.title });
}
