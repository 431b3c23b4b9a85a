/** Guards who know of a deed go after the party. */
import { around, distance, overlaps, type Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { sendAlong } from "../../society/people/detours.ts";
import type { Person } from "../../society/people/person.ts";
import { whereIs } from "../../society/people/whereabouts.ts";
import { PARTY } from "../../society/society.ts";
import { MINUTE } from "../../world/clock.ts";
import { OUTSKIRTS, townArea } from "../../world/town/plan.ts";
import { type Game, heroOf } from "../game.ts";
import { report } from "../report.ts";
import { hasKeenNose } from "../scent/noses.ts";
import { partyTrailFrom } from "../scent/party_trail.ts";
import { embody } from "../townsfolk/bodies.ts";
import { townAt } from "../townsfolk/occasions.ts";
import { REACH_TILES } from "../townsfolk/reach.ts";
import { answerableIn } from "./warrants.ts";
import { detourOf, isFree, RUNNING_PACE, standsBy, townOf, watchOf } from "./watch.ts";
import { NOTICE_TILES, spotsParty } from "./witnesses.ts";

/** How long a guard casts about where the chase ended, before going back to their round. */
const LINGER_SECONDS = 3 * MINUTE;
const CHALLENGE_EVERY = 30 * MINUTE;

export interface Hunter {
  readonly guard: Person;
  readonly at: Point;
  readonly sees: boolean;
}

/** Further out than this no chase through a town could come in sight of the party, and only those abroad matter. */
function isInReach(game: Game, town: string): boolean {
  return overlaps(around(heroOf(game).at, NOTICE_TILES.light + OUTSKIRTS), townArea(entry(game.census.towns, town)));
}

/**
 * Those of the nearest town's watch who want the party, and could see it or track it. Nearest first. Only those who
 * `count` are looked for.
 */
export function hunters(game: Game, count: (guard: Person) => boolean = () => true): Hunter[] {
  const { law, clock } = game.state;
  if (law.warrants.length === 0 || law.arrest || clock < law.respite) return [];
  const [town, hero] = [townAt(game), heroOf(game)];
  const isNear = isInReach(game, town);
  const guards = watchOf(game, town)
    .filter((guard) => (isNear || detourOf(game, guard) || !townOf(game, guard)) && count(guard));
  const deeds = guards.length > 0 ? answerableIn(game, town) : [];
  return guards.flatMap((guard) => {
    if (!deeds.some((fact) => standsBy(game, guard, fact)) || !isFree(game, guard)) return [];
    const { at } = whereIs(game, guard);
    const sees = distance(at, hero.at) <= NOTICE_TILES.light && spotsParty(game, embody(game, guard, at));
    return sees || hasKeenNose(game, guard) ? [{ guard, at, sees }] : [];
  }).sort((a, b) => distance(a.at, hero.at) - distance(b.at, hero.at));
}

function challenge(game: Game, { id }: Person): void {
  const { law, clock } = game.state;
  if (law.challenged === null || clock >= law.challenged + CHALLENGE_EVERY) {
    report(game, { type: "challenged", who: id });
  }
  law.challenged = clock;
}

function runUp(game: Game, { guard, at }: Hunter, town: string): void {
  const { at: goal } = heroOf(game);
  const streets = game.census.streetsOf(town);
  const isThere = distance(at, goal) <= REACH_TILES;
  const way = isThere ? [] : streets.way(streets.nearest(at), streets.nearest(goal)).slice(1, -1);
  sendAlong(game, guard, [at, ...way], "tracking", LINGER_SECONDS, RUNNING_PACE);
  challenge(game, guard);
}

/** A keen nose follows the party's trail as far as the edge of town. A forged one is not the trail that it is after. */
function track(game: Game, { guard, at }: Hunter, town: string): void {
  if (!hasKeenNose(game, guard) || detourOf(game, guard) === "tracking" && whereIs(game, guard).walking) return;
  const trail = partyTrailFrom(game, at);
  if (trail?.readsAs !== PARTY) return;
  const edge = trail.tiles.findIndex(({ x, y }) => game.ground.settlementAt(x, y)?.id !== town);
  const tiles = trail.tiles.slice(0, edge < 0 ? undefined : edge);
  const end = tiles.at(-1);
  if (end && distance(end, at) > REACH_TILES) sendAlong(game, guard, [at, ...tiles], "tracking", LINGER_SECONDS);
}

/** Those who see the party run up to it, and the rest go by scent. Nobody leaves their town to do so, or their road. */
export function giveChase(game: Game, after: readonly Hunter[]): void {
  const { x, y } = heroOf(game).at;
  for (const hunter of after) {
    const town = townOf(game, hunter.guard);
    if (!town) continue;
    if (hunter.sees && game.ground.settlementAt(x, y)?.id === town) runUp(game, hunter, town);
    else track(game, hunter, town);
  }
}

/** Call each minute. Finding where a guard stands is slow, so those who could give no chase are not looked for. */
export function keepUpChase(game: Game): void {
  function mayChase(guard: Person): boolean {
    const [town, { x, y }] = [townOf(game, guard), heroOf(game).at];
    return town !== undefined && (hasKeenNose(game, guard) || game.ground.settlementAt(x, y)?.id === town);
  }
  giveChase(game, hunters(game, mayChase));
}
