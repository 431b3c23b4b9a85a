/** Who is in an area. It is asked several times a step, so each answer is kept for as long as it holds. */
import { contains, enclosing, overlaps, type Rect } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { grown } from "../../world/tiles/plot.ts";
import { OUTSKIRTS, townArea } from "../../world/town/plan.ts";
import type { Society } from "../society.ts";
import type { Census } from "./census.ts";
import { strays } from "./detours.ts";
import { type Person, VENUES } from "./person.ts";
import { LONGEST_WALK, spellAt } from "./routine.ts";
import { byRoutine, isAtLarge, type Presence, whereIs } from "./whereabouts.ts";

/** How far a road may stray outside the box round its two towns. */
export const STRAY_TILES = 320;

/** What their routine tells of someone, from one time until another. */
interface Reckoning {
  readonly person: Person;
  from: number;
  until: number;
  /** They are somewhere in this. It is known without finding their road, or the streets of their town. */
  range: Rect;
  presence?: Presence;
  /** When that was worked out. For someone who is walking, it holds no longer. */
  seen: number;
}

const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };
const reckonings = new WeakMap<readonly Person[], Reckoning[]>();

function reckon(census: Census, reckoning: Reckoning, time: number): void {
  const { stop, since, until } = spellAt(reckoning.person, time);
  const to = entry(census.towns, stop.town);
  const from = entry(census.towns, spellAt(reckoning.person, since - 1).stop.town);
  const isLeaving = stop.venue === VENUES.road && time < since + LONGEST_WALK;
  const isOnRoad = stop.venue === VENUES.road && !isLeaving;
  reckoning.from = isOnRoad ? since + LONGEST_WALK : since;
  reckoning.until = isLeaving ? since + LONGEST_WALK : until;
  reckoning.range = isOnRoad ? enclosing([from, to], STRAY_TILES) : grown(townArea(isLeaving ? from : to), OUTSKIRTS);
  reckoning.presence = undefined;
}

/** Adds those of some people whom their routines put in an area. */
function findIn({ census, state: { clock } }: Society, people: readonly Person[], area: Rect, found: Presence[]): void {
  let all = reckonings.get(people);
  if (!all) {
    reckonings.set(people, all = people.map((person) => ({ person, from: 0, until: 0, range: NOWHERE, seen: 0 })));
  }
  for (const one of all) {
    if (clock < one.from || clock >= one.until) reckon(census, one, clock);
    if (!overlaps(area, one.range)) continue;
    if (!one.presence || clock < one.seen || one.presence.walking && clock > one.seen) {
      one.presence = byRoutine(census, one.person, clock);
      one.seen = clock;
    }
    if (contains(area, one.presence.at.x, one.presence.at.y)) found.push(one.presence);
  }
}

/** The living who are in an area now. Two may be on one tile, until a scene has one of them stand aside. */
export function peopleIn(society: Society, area: Rect): Presence[] {
  const { census, world } = society;
  const reach = grown(area, OUTSKIRTS);
  const usual: Presence[] = [];
  for (const town of world.settlements) {
    if (overlaps(reach, townArea(town))) findIn(society, census.folkOf(town.id).residents, area, usual);
  }
  findIn(society, census.travellers, area, usual);
  const ids = strays(society);
  const astray = ids.flatMap((id) => census.person(id) ?? [])
    .map((person) => whereIs(society, person)).filter(({ at }) => contains(area, at.x, at.y));
  return [...usual.filter(({ person }) => !ids.includes(person.id)), ...astray]
    .filter(({ person }) => isAtLarge(society, person.id));
}
