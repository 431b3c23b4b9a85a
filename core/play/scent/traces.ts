/** A deed that nobody saw may still be smelt. */
import { contains, distance } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { beliefOf, learn, type Learning } from "../../society/knowledge/beliefs.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import { blaming, type Fact, type FactRole } from "../../society/knowledge/fact.ts";
import { strays } from "../../society/people/detours.ts";
import type { Person } from "../../society/people/person.ts";
import { isAsleep, isAtLarge, whereIs } from "../../society/people/whereabouts.ts";
import { PARTY } from "../../society/society.ts";
import type { Place } from "../../world/place.ts";
import type { Game } from "../game.ts";
import { occupantsOf } from "../law/premises.ts";
import { hasKeenNose, noseOf, NOSES } from "./noses.ts";
import { partyOdour } from "./party_trail.ts";
import { areAcquainted } from "./recognition.ts";
import { pushCapped, type Trace } from "./state.ts";
import { staleness } from "./trail.ts";

/** Words leave nothing to smell. */
const TRACEABLE: readonly (FactRole | undefined)[] = ["theft", "trespass", "assault", "killing"];
export const MOST_TRACES = 16;
const SCENE_TILES = 3;
/** A scent shows who was there, but not what they did. */
const CERTAINTY = 75;

export function leaveTrace(game: Game, { who, fact, belief, isNew }: Learning): void {
  if (who !== PARTY || belief.how !== "did" || !isNew || !TRACEABLE.includes(defOf(game, fact).role)) return;
  pushCapped(game.state.scent.traces, { fact: fact.id, ...partyOdour(game) }, MOST_TRACES);
}

/** Nobody is taken in by their own scent, and neighbours know each other's. */
function culpritTo(game: Game, person: Person, { masked, guise }: Trace): string | undefined {
  if (masked) return undefined;
  if (guise === undefined) return areAcquainted(game, person) ? PARTY : undefined;
  const framed = game.census.person(guise);
  const isKnown = framed?.town === person.town || person.ties.some((tie) => tie.with === guise);
  return isKnown && guise !== person.id && noseOf(game, person) !== "literate" ? guise : undefined;
}

/** Those with a reason to put their nose to a scene, who are at it now. */
function smellersAt(game: Game, fact: Fact, at: Place, town: string): Person[] {
  const { census, content, ground, state } = game;
  const building = ground.buildingAt(at.x, at.y);
  const own = building ? occupantsOf(game, { building }) : [];
  const called = strays(game).flatMap((id) => census.person(id) ?? [])
    .filter(({ trade }) => entry(content.trades, trade).duty === "watch");
  const victims = census.folkOf(town).people.filter(({ id }) => id === fact.whom);
  return [...new Set([...own, ...victims, ...called])].filter((person) => {
    if (!hasKeenNose(game, person) || !isAtLarge(game, person.id)) return false;
    if (Object.hasOwn(state.creatures, person.id)) return false;
    const presence = whereIs(game, person);
    const { x, y } = presence.at;
    const isThere = own.includes(person) && building
      ? contains(building, x, y)
      : distance(presence.at, at) <= SCENE_TILES;
    return isThere && !isAsleep(presence);
  });
}

/** Returns whether any nose could still make the trace out. */
function readTrace(game: Game, trace: Trace): boolean {
  const { society } = game.state;
  const fact = society.news[trace.fact]?.fact;
  const town = fact?.at && game.ground.settlementAt(fact.at.x, fact.at.y)?.id;
  if (!fact?.at || fact.time === undefined || !town) return false;
  const age = staleness(game, { ...fact.at, time: fact.time }, trace);
  for (const person of smellersAt(game, fact, fact.at, town)) {
    // What they saw, or have been told, of the party doing it is not undone by a smell.
    if (age > NOSES[noseOf(game, person)].lasts || beliefOf(game, person.id, fact)) continue;
    learn(game, person.id, blaming(fact, culpritTo(game, person, trace)), "smelled", town, CERTAINTY);
  }
  return age < NOSES.literate.lasts;
}

/** Call on each whole minute. */
export function readTraces(game: Game): void {
  const { traces } = game.state.scent;
  if (traces.length > 0) traces.splice(0, Infinity, ...traces.filter((trace) => readTrace(game, trace)));
}
