/** Fills a town with people: one for each post, and a household for each home. */
import { between, type Next, pick } from "../../math/draws.ts";
import { distance, type Point, samePoint } from "../../math/grid.ts";
import { below, mixText, pickWeighted } from "../../math/hash.ts";
import { type Seed, sequence, streamKey } from "../../math/seed.ts";
import type { SpeciesDef } from "../../rules/character/definitions.ts";
import type { Settlement } from "../../world/continent/world.ts";
import { type Building, type Spawn, Surface } from "../../world/tiles/chunk.ts";
import type { TownPlan } from "../../world/town/plan.ts";
import type { SocietyContent } from "../content.ts";
import { type Livelihood, planDay } from "./day_plan.ts";
import { namesFor, natureOf, speciesFor } from "./nature.ts";
import { type Person, shortName, type TradeDef, VENUES } from "./person.ts";

export const HOME = "home";
/** Those who work in a building with one of these purposes sleep there too. */
const LIVE_IN: readonly string[] = [HOME, "inn", "tavern", "healer", "temple", "watch"];
/** The purposes of the buildings that people run errands to. */
const CALLED_AT: readonly string[] = ["shop", "bakery", "temple", "smithy", "healer"];
const DRUNK_AT: readonly string[] = ["inn", "tavern"];
/** The tiles of floor that each of these takes up. */
const TILES_EACH = { sleeper: 18, drinker: 7, hand: 28 };
const FEWEST_AT_HOME = 2;
/** A post in the open this near the middle of town is in its square. */
const SQUARE_TILES = 10;

interface Town extends Pick<Livelihood, "calls" | "beat"> {
  readonly content: SocietyContent;
  readonly settlement: Settlement;
  readonly plan: TownPlan;
  readonly next: Next;
  readonly people: Person[];
  /** The id of a building, once for each place that it has left for a drinker, and for a worker with no post. */
  readonly seats: string[];
  readonly vacancies: string[];
  /** The given names, and the whole names, that are in use. */
  readonly taken: Set<string>;
  /** By home. */
  readonly families: Map<string, { readonly species: SpeciesDef; readonly name: string }>;
}

type Job = Pick<Livelihood, "trade" | "work" | "post">;

function doorstep({ doors, x, y }: Building): Point {
  return doors[0] ?? { x, y };
}

function roomFor({ width, height }: Building, what: keyof typeof TILES_EACH): number {
  return Math.floor((width - 2) * (height - 2) / TILES_EACH[what]);
}

function placesIn(buildings: readonly Building[], what: keyof typeof TILES_EACH): string[] {
  return buildings.flatMap((building) => Array.from({ length: roomFor(building, what) }, () => building.id));
}

function settle(town: Town, home: string, job: Job, isKin: boolean): void {
  const { content, settlement, plan, next, people, families, seats, taken, calls, beat } = town;
  let family = isKin ? families.get(home) : undefined;
  if (!family) {
    const species = speciesFor(content, settlement, next);
    family = { species, name: pick(next, namesFor(content, species, "family")) ?? "" };
    if (isKin) families.set(home, family);
  }
  const { species, name: surname } = family;
  const names = namesFor(content, species, "given");
  const unused = names.filter((given) => !taken.has(given));
  const given = pick(next, unused) ?? pick(next, names.filter((given) => !taken.has(`${given} ${surname}`))) ??
    species.name;
  taken.add(given).add(`${given} ${surname}`);
  people.push({
    id: `${settlement.id}/${people.length}`,
    name: `${given} ${surname}`.trim(),
    town: settlement.id,
    home,
    ties: [],
    ...natureOf(content, species, job.trade, next),
    routine: planDay({
      ...job,
      town: settlement.id,
      home,
      calls,
      findSeat: () => seats.splice(below(next(), seats.length), 1)[0],
      station: job.trade.works_at.flatMap((place) =>
        plan.buildings.filter(({ purpose }) => purpose === place)
      )[0]?.id ?? VENUES.square,
      beat,
    }, next),
  });
}

function fillPost(town: Town, homes: readonly Building[], { template, group, x, y }: Spawn): void {
  const { content, settlement, plan, next } = town;
  const building = plan.buildings.find(({ id }) => id === group);
  const able = [...content.trades.values()].filter(({ posts }) => posts.includes(template));
  const inSquare = distance({ x, y }, settlement) <= SQUARE_TILES;
  const work = building?.id ?? (inSquare ? VENUES.square : VENUES.streets);
  const apt = able.filter(({ works_at }) => works_at.includes(building?.purpose ?? work));
  const trade = pick(next, apt) ?? pick(next, able);
  if (!trade) return;
  const livesIn = building !== undefined && LIVE_IN.includes(building.purpose) && trade.duty !== undefined;
  const home = livesIn ? building.id : pick(next, homes)?.id ?? VENUES.lodging;
  settle(town, home, { trade, work, post: { x, y } }, false);
}

/** The venues in a town where a trade can still be taken up. */
function workplaces({ plan, vacancies }: Town, { works_at }: TradeDef, hasFields: boolean): string[] {
  return works_at.flatMap((place) => {
    if (place === VENUES.fields) return hasFields ? [place] : [];
    if (place === HOME || place === VENUES.square) return [place];
    return plan.buildings.flatMap(({ id, purpose }) => purpose === place && vacancies.includes(id) ? [id] : []);
  });
}

function worksAt({ routine }: Person, tile: Point): boolean {
  return routine.some(({ activity, post }) => activity === "working" && post && samePoint(post, tile));
}

/** The `authored` keep their homes to themselves, and hold any post on whose tile they work. */
export function populate(
  content: SocietyContent,
  seed: Seed,
  settlement: Settlement,
  plan: TownPlan,
  authored: readonly Person[],
): Person[] {
  const next = sequence(mixText(streamKey(seed, "people"), settlement.id));
  const seats = placesIn(plan.buildings.filter(({ purpose }) => DRUNK_AT.includes(purpose)), "drinker");
  const vacancies = placesIn(plan.buildings, "hand");
  const town: Town = {
    content,
    settlement,
    plan,
    next,
    people: [],
    seats,
    vacancies,
    families: new Map(),
    taken: new Set(authored.flatMap((person) => [shortName(person), person.name])),
    calls: [
      ...plan.buildings.flatMap(({ id, purpose }) => CALLED_AT.includes(purpose) ? [id] : []),
      VENUES.square,
      VENUES.square,
      VENUES.tavern,
    ],
    beat: plan.buildings.map(doorstep),
  };
  const homes = plan.buildings.filter(({ id, purpose }) =>
    purpose === HOME && !authored.some(({ home }) => home === id)
  );
  for (const post of plan.folk) if (!authored.some((person) => worksAt(person, post))) fillPost(town, homes, post);
  const hasFields = plan.surface.includes(Surface.Field);
  const openings = () =>
    [...content.trades.values()].map((trade) => ({ trade, places: workplaces(town, trade, hasFields) }))
      .filter(({ places }) => places.length > 0);
  let callings = openings();
  for (const home of homes) {
    const size = FEWEST_AT_HOME + roomFor(home, "sleeper") + between(next, 0, 1);
    for (let i = 0; i < size; i++) {
      const calling = pickWeighted(next(), callings, ({ trade }) => trade.weight);
      if (!calling) break;
      const place = pick(next, calling.places)!;
      settle(town, home.id, { trade: calling.trade, work: place === HOME ? home.id : place }, true);
      if (!vacancies.includes(place)) continue;
      vacancies.splice(vacancies.indexOf(place), 1);
      callings = openings();
    }
  }
  return town.people;
}
