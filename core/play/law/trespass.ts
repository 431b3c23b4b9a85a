/** Being found where the party has no business. */
import { around, contains, type Point, tilesOf } from "../../math/grid.ts";
import { HOME } from "../../society/people/households.ts";
import type { Person } from "../../society/people/person.ts";
import { isAsleep, whereIs } from "../../society/people/whereabouts.ts";
import { calendar, HOUR, MINUTE } from "../../world/clock.ts";
import { type Game, heroOf } from "../game.ts";
import { isSentTo } from "../quests/marks.ts";
import { report } from "../report.ts";
import { isOffLimits } from "../story/off_limits.ts";
import { embody } from "../townsfolk/bodies.ts";
import { callOut } from "../townsfolk/speech.ts";
import { trustOf } from "../townsfolk/trust.ts";
import { commitDeed } from "./deeds.ts";
import { occupantsOf, placeName, type Premises, premisesAt } from "./premises.ts";
import { detourOf, watchIn } from "./watch.ts";
import { spotsParty } from "./witnesses.ts";

/** The purposes of the buildings that are shut at night. */
const SHUT_AT_NIGHT: readonly string[] = ["shop", "smithy", "bakery", "library", "warehouse", "mill", "barn", "stable"];
const GRACE_SECONDS = 3 * MINUTE;
/** To step out and in again sooner than this earns no fresh warning, and is no fresh deed. */
const REMEMBERED_SECONDS = 12 * HOUR;

function isNight(time: number): boolean {
  return calendar(time).phase === "night";
}

/** The building that a tile is in, if strangers have no business there at some time. */
export function privatePremises(game: Game, at: Point, time = game.state.clock): Premises | undefined {
  const premises = premisesAt(game, at);
  if (!premises) return undefined;
  const { purpose } = premises.building;
  const isShut = purpose === HOME || SHUT_AT_NIGHT.includes(purpose) && isNight(time);
  return isShut || isOffLimits(game, at) ? premises : undefined;
}

/** Whether the hero is in such a place, or one step from its door. */
export function isAtPrivateDoor(game: Game): boolean {
  const { at } = heroOf(game);
  const doors = tilesOf({ ...around(at, 1), span: 3 }).filter(({ x, y }) =>
    game.ground.fixtureAt(x, y)?.look === "door"
  );
  return [at, ...doors].some((tile) => privatePremises(game, tile));
}

function isUpAndIn(game: Game, person: Person, { building }: Premises): boolean {
  const presence = whereIs(game, person);
  return contains(building, presence.at.x, presence.at.y) && !isAsleep(presence);
}

/** By day, one friend in a home is welcome enough, and so is a talk. At any hour, so is a quest's call on someone who is up. */
function isWelcome(game: Game, premises: Premises): boolean {
  const isHost = (person: Person) => detourOf(game, person) === "talking" || trustOf(game, person) !== "surface";
  return !isOffLimits(game, heroOf(game).at) &&
    occupantsOf(game, premises).some((person) =>
      !isNight(game.state.clock) && isHost(person) || isUpAndIn(game, person, premises) && isSentTo(game, person)
    );
}

/** Whoever is there, sees the party and objects. */
function objector(game: Game, premises: Premises): Person | undefined {
  const finder = [...occupantsOf(game, premises), ...watchIn(game, premises.town.id)].find((person) =>
    isUpAndIn(game, person, premises) && spotsParty(game, embody(game, person, whereIs(game, person).at))
  );
  return finder && !isWelcome(game, premises) ? finder : undefined;
}

export function mindTrespass(game: Game): void {
  const { law, clock } = game.state;
  const premises = privatePremises(game, heroOf(game).at);
  if (!premises || clock < law.jailedUntil) return;
  const [town, building] = [premises.town.id, premises.building.id];
  const { warning } = law;
  const isWarned = warning?.town === town && warning.building === building &&
    clock < warning.since + REMEMBERED_SECONDS;
  if (isWarned && (warning.ignored || clock < warning.since + GRACE_SECONDS)) return;
  const finder = objector(game, premises);
  if (!finder) return;
  if (isWarned) {
    warning.ignored = true;
    const whom = occupantsOf(game, premises).includes(finder) ? finder.id : undefined;
    commitDeed(game, { role: "trespass", whom, place: placeName(game, premises.building) });
    return;
  }
  law.warning = { town, building, since: clock, ignored: false };
  callOut(game, finder, "cry_out");
  report(game, { type: "warned_off", who: finder.id, seconds: GRACE_SECONDS });
}
