/** Where in a town the party knows to go. */
import { contains, distance, type Point } from "../../math/grid.ts";
import type { Look } from "../../rules/content.ts";
import { workFact } from "../../society/knowledge/background.ts";
import { beliefOf } from "../../society/knowledge/beliefs.ts";
import { titleOf } from "../../society/people/acquaintance.ts";
import { HOME } from "../../society/people/households.ts";
import { type Person, VENUES } from "../../society/people/person.ts";
import { workOf } from "../../society/people/ties.ts";
import { PARTY } from "../../society/society.ts";
import { MINUTE } from "../../world/clock.ts";
import type { Settlement } from "../../world/continent/world.ts";
import type { Building } from "../../world/tiles/chunk.ts";
import { grown } from "../../world/tiles/plot.ts";
import { nearestDoor } from "../../world/town/doors.ts";
import { type Game, heroOf } from "../game.ts";
import { notesOf } from "../journal/facts.ts";
import { personEntries } from "../journal/people.ts";
import { boardIn } from "../quests/board.ts";
import { awaitedBy, usualSpotOf } from "../quests/meetings.ts";
import { perceives } from "../surroundings/perception.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { isOldAcquaintance } from "../talk/accounts.ts";
import { embody, lookOf } from "../townsfolk/bodies.ts";
import { shopAt, signHours } from "../townsfolk/shops.ts";

/** The id of the venue that is the notice board. */
export const BOARD = "board";
const FRESH_SECONDS = 30 * MINUTE;

export interface Venue {
  /** A building's id, `square` or `BOARD`. */
  readonly id: string;
  readonly name: string;
  readonly purpose: string;
  /** The icon on its sign. The square has none. */
  readonly icon?: string;
  /** For a shop, those on its sign. */
  readonly hours?: readonly [number, number];
  /** Just inside its nearest door. */
  readonly at: Point;
}

/** Where to look for someone, and what the party goes by. */
export type Search =
  | { readonly by: "sight"; readonly at: Point }
  /** Where they work, or where the party has been directed. */
  | { readonly by: "work"; readonly at: Point; readonly venue: string }
  | { readonly by: "memory"; readonly at: Point; readonly time: number };

export interface Acquaintance {
  readonly id: string;
  readonly name: string;
  readonly title: string;
  /** Someone who has only been heard of has none. */
  readonly look?: Look;
  /** Left out when the party has no idea where in this town to look. */
  readonly search?: Search;
}

export interface Destinations {
  readonly town: string;
  /** Each list has the nearest first. */
  readonly venues: readonly Venue[];
  readonly people: readonly Acquaintance[];
}

function threshold(building: Building, from: Point): Point | undefined {
  const door = nearestDoor(building, from);
  const inside = grown(building, -1);
  return door && [[0, 1], [0, -1], [1, 0], [-1, 0]].map(([dx = 0, dy = 0]) => ({ x: door.x + dx, y: door.y + dy }))
    .concat(door).find((tile) => tile === door || contains(inside, tile.x, tile.y));
}

function venuesOf(game: Game, town: Settlement): Venue[] {
  const { at: from } = heroOf(game);
  const signed = game.ground.planOf(town).buildings.flatMap((building) => {
    const { id, name, purpose, icon } = building;
    const at = icon && purpose !== HOME && threshold(building, from);
    if (!at) return [];
    const shop = shopAt(game, at);
    return [{ id, name, purpose, icon, at, hours: shop && signHours(game, shop) }];
  });
  const board = boardIn(game, town);
  const notices = board
    ? [{ id: BOARD, name: "Notice board", purpose: "contracts", icon: "scroll-unfurled", at: board }]
    : [];
  return [...signed, ...notices, {
    id: VENUES.square,
    name: "The square",
    purpose: VENUES.square,
    at: { x: town.x, y: town.y },
  }]
    .sort((a, b) => distance(a.at, from) - distance(b.at, from));
}

/** The party has been told where they work, has seen them at it, or has always known. */
function atWork(game: Game, person: Person, venues: readonly Venue[]): Search | undefined {
  const [fact, work] = [workFact(game, person), workOf(person)];
  const isKnown = fact && beliefOf(game, PARTY, fact) || game.state.journal.people[person.id]?.workplace ||
    isOldAcquaintance(game, person);
  const venue = isKnown && venues.find(({ id }) => id === work);
  return venue ? { by: "work", at: venue.at, venue: venue.name } : undefined;
}

/** The whole town knows where to find a prisoner: someone who never leaves a public building, and has no work there. */
function shutIn({ census }: Game, person: Person, venues: readonly Venue[]): Search | undefined {
  const { town, routine } = person;
  const folk = census.folkOf(town);
  const venue = venues.find(({ id }) => routine.every((stop) => folk.venueOf(stop.venue) === id));
  const [stop] = routine;
  if (!venue || !stop || workOf(person)) return undefined;
  const { x, y } = census.streetsOf(town).spotOf(stop);
  return { by: "work", at: { x, y }, venue: venue.name };
}

/** A fresh sighting or direction is a better guide than a workplace, and a stale one a worse. */
function outOfSight(game: Game, person: Person, town: Settlement, venues: readonly Venue[]): Search | undefined {
  const { seen, directed } = game.state.journal.people[person.id] ?? {};
  const [latest] = [seen, directed].flatMap((one) => one ?? [])
    .filter(({ at }) => game.ground.settlementAt(at.x, at.y)?.id === town.id).sort((a, b) => b.time - a.time);
  const memory: Search | undefined = latest &&
    (latest === seen
      ? { by: "memory", at: latest.at, time: latest.time }
      : { by: "work", at: latest.at, venue: latest.where });
  const isFresh = latest && game.state.clock - latest.time < FRESH_SECONDS;
  return !isFresh && person.town === town.id && (shutIn(game, person, venues) ?? atWork(game, person, venues)) ||
    memory;
}

/** For someone whom a quest is waiting for the party to see. */
function byAppointment(game: Game, person: Person, town: Settlement): Search | undefined {
  const { state } = game;
  if (person.town !== town.id || !state.quests.active.some((quest) => awaitedBy(game, quest)?.id === person.id)) return;
  const at = usualSpotOf(game, person);
  return at && { by: "work", at, venue: game.ground.buildingAt(at.x, at.y)?.name ?? "the streets" };
}

/** Nothing outside a settlement. Where someone out of sight really is plays no part. */
export function observeDestinations(game: Game): Destinations | undefined {
  const { census, ground, state } = game;
  const { at: from } = heroOf(game);
  const town = ground.settlementAt(from.x, from.y);
  if (!town) return undefined;
  const venues = venuesOf(game, town);
  const { creatures } = sceneOf(game);
  const entries = new Map(personEntries(game, notesOf(game)).map((entry) => [entry.id, entry]));
  const people = state.society.named.flatMap((id): Acquaintance[] => {
    const person = census.person(id);
    if (!person) return [];
    const seen = creatures.find((one) => one.id === id && perceives(game, one));
    const isLocal = state.journal.people[id]?.town === town.id;
    const search: Search | undefined = seen
      ? { by: "sight", at: { x: seen.at.x, y: seen.at.y } }
      : byAppointment(game, person, town) ?? outOfSight(game, person, town, venues);
    const look = seen ? lookOf(game, embody(game, person, from)) : entries.get(id)?.look;
    const title = seen ? titleOf(game, person) : entries.get(id)?.title ?? "Heard of";
    return search || isLocal ? [{ id, name: person.name, title, look, search }] : [];
  });
  const remoteness = ({ search }: Acquaintance) => search ? distance(search.at, from) : Number.MAX_SAFE_INTEGER;
  return { town: town.name, venues, people: people.sort((a, b) => remoteness(a) - remoteness(b)) };
}
