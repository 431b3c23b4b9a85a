/** What, in all that a command has brought about, the hero might have a thought on. All of it is perceived. */
import { distance } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Learning } from "../../society/knowledge/beliefs.ts";
import { defOf, isCommonplace } from "../../society/knowledge/catalogue.ts";
import type { Way } from "../../society/knowledge/fact.ts";
import { isNamed } from "../../society/people/acquaintance.ts";
import type { Person } from "../../society/people/person.ts";
import { byRoutine, isAsleep, whereIs } from "../../society/people/whereabouts.ts";
import { PARTY } from "../../society/society.ts";
import { calendar, HOUR } from "../../world/clock.ts";
import { floorUnderfoot } from "../delve/state.ts";
import type { GameEvent } from "../events.ts";
import { type Game, heroOf } from "../game.ts";
import { bearsTidings } from "../law/good_turns.ts";
import { scentView } from "../scent/view.ts";
import { tellsOf } from "../talk/looks.ts";
import type { Trigger } from "./content.ts";
import { isOpenTo, type Prompting, think } from "./monologue.ts";
import { townspeopleInSight } from "./sight.ts";

/** Coming back to a place counts as a return after this long away. */
const AWAY = 4 * HOUR;
const MOST_VISITS = 300;
/** The hours at which only the watch has any business out of doors. */
const SMALL_HOURS = { from: 23, until: 4 };
/** How far from where their habits would have them someone must be for it to show. */
const ASTRAY_TILES = 12;
const OWN_DOING: readonly Way[] = ["did", "invented", "background"];

function about(trigger: Trigger, person: Person | undefined): Prompting[] {
  return person ? [{ trigger, person, subjects: [person.id, person.trade] }] : [];
}

function anomaly(what: string, person?: Person): Prompting {
  return { trigger: "observe_anomaly", person, subjects: [what, person?.id] };
}

/** A tell that shows is more worth a thought than the rest of them. */
function noticing(game: Game, trigger: Trigger, id: string): Prompting[] {
  const person = game.census.person(id);
  if (!person || isAsleep(whereIs(game, person))) return [];
  return [...tellsOf(game, person).length > 0 ? [anomaly("tell", person)] : [], ...about(trigger, person)];
}

/** A cellar is part of the building over it. */
function placeOf(game: Game): { id: string; name: string; subject: string } | undefined {
  const { x, y } = floorUnderfoot(game)?.dungeon.mouth ?? heroOf(game).at;
  const building = game.ground.buildingAt(x, y);
  if (building) return { id: building.id, name: building.name, subject: building.purpose };
  const town = game.ground.settlementAt(x, y);
  return town && { id: town.id, name: town.name, subject: "town" };
}

function surroundingsOf(game: Game): string {
  return floorUnderfoot(game) ? "underground" : placeOf(game)?.subject ?? "wilds";
}

/** Keeps the record of where the hero has been. Stepping out of a door is no arrival in the town. */
function arrival(game: Game): Prompting[] {
  const { clock, senses, senses: { visits, place: left } } = game.state;
  const place = placeOf(game);
  if ((place?.id ?? null) === left) return [];
  senses.place = place?.id ?? null;
  if (left !== null) visits[left] = clock;
  if (!place) return [];
  const last = visits[place.id];
  visits[place.id] = clock;
  const oldestFirst = Object.keys(visits).sort((a, b) => visits[a]! - visits[b]!);
  for (const id of oldestFirst.slice(0, -MOST_VISITS)) delete visits[id];
  if (place.subject === "town" && left !== null || last !== undefined && clock < last + AWAY) return [];
  const trigger = last === undefined ? "enter_location" : "return_visit";
  return [{ trigger, subjects: [place.subject], place: place.name }];
}

function isSmallHours(clock: number): boolean {
  const { hour } = calendar(clock);
  return hour >= SMALL_HOURS.from || hour < SMALL_HOURS.until;
}

function oddity(game: Game, person: Person): Prompting[] {
  const { content, census, ground, state: { clock } } = game;
  const { at, walking } = whereIs(game, person);
  if (entry(content.trades, person.trade).duty === "watch" || ground.buildingAt(at.x, at.y)) return [];
  if (isSmallHours(clock)) return [anomaly("abroad", person)];
  // Only of someone known can the hero say that they are out of their way.
  const isAstray = walking && isNamed(game, person.id) && !bearsTidings(game, person.id) &&
    distance(at, byRoutine(census, person, clock).at) > ASTRAY_TILES;
  return isAstray ? [anomaly("astray", person)] : [];
}

function oddities(game: Game): Prompting[] {
  if (!isOpenTo(game, "observe_anomaly")) return [];
  const { clock, society: { detours } } = game.state;
  const mayBeAny = isSmallHours(clock) || Object.keys(detours).some((id) => isNamed(game, id));
  return [
    ...scentView(game).scents.some(({ forged, source }) => forged && source !== "party") ? [anomaly("forgery")] : [],
    ...mayBeAny ? townspeopleInSight(game).flatMap(({ id }) => oddity(game, game.census.person(id)!)) : [],
  ];
}

function lesson({ content, state: { senses } }: Game): Prompting[] {
  const def = content.facts.get(senses.lesson ?? "");
  senses.lesson = null;
  return def ? [{ trigger: "discover_evidence", subjects: [def.id, def.role] }] : [];
}

/** Of what the party has just learnt, keeps the last thing that is more than who someone is. */
export function noteLesson(game: Game, { who, fact, belief, isNew }: Learning): void {
  if (who !== PARTY || !isNew || OWN_DOING.includes(belief.how)) return;
  if (!isCommonplace(defOf(game, fact))) game.state.senses.lesson = fact.kind;
}

function promptedBy(game: Game, event: GameEvent): Prompting[] {
  const { census } = game;
  switch (event.type) {
    case "overheard": {
      if (event.clarity === "foreign") return [{ trigger: "hear_sound", subjects: ["tongue"] }];
      if (event.speaker === undefined) return [{ trigger: "hear_sound", subjects: ["voice"] }];
      return event.clarity === "murmur"
        ? [{ trigger: "hear_sound", subjects: ["murmur"] }]
        : about("witness_interaction", census.person(event.speaker));
    }
    case "came_near":
    case "examined":
      return noticing(game, "observe_npc", event.who);
    case "talk_ended":
      return noticing(game, "post_conversation", event.who);
    case "took_aside":
    case "reported":
      return about("witness_interaction", census.person(event.who));
    case "trail_ended":
      return event.how === "unmasked" ? [anomaly("forgery", census.person(event.person ?? ""))] : [];
    case "lingered":
      return event.vigil === "wait" ? [{ trigger: "time_idle", subjects: [surroundingsOf(game)] }] : [];
    default:
      return [];
  }
}

/** The hero looks about for anything odd only with `looksAbout`, since that is too dear for every step. */
export function muse(game: Game, looksAbout: boolean): void {
  const { events } = game;
  // Hours of comings and goings pass in seconds during a wait, and a thought for each would be a nag.
  const waiting = events.filter((event) => event.type === "lingered" && event.vigil === "wait");
  think(game, [
    ...arrival(game),
    ...looksAbout ? oddities(game) : [],
    ...lesson(game),
    ...(waiting.length > 0 ? waiting : events).flatMap((event) => promptedBy(game, event)),
  ]);
}
