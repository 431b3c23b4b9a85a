/** Merchants and patrols. Each goes out along one road on one day, and back on the next. */
import { between, chance, type Next, pick } from "../../math/draws.ts";
import { length } from "../../math/grid.ts";
import { mixText } from "../../math/hash.ts";
import { sequence, streamKey } from "../../math/seed.ts";
import type { Settlement, World } from "../../world/continent/world.ts";
import type { SocietyContent } from "../content.ts";
import { namesFor, natureOf, speciesFor } from "./nature.ts";
import { type Duty, type Person, type Stop, VENUES } from "./person.ts";

const HOUR = 60;
const DAY = 24 * HOUR;
/** For each tile as the crow flies. A party on the road takes about two thirds of this, and so can outrun its news. */
const MINUTES_PER_TILE = 0.55;
const JOURNEY_MINUTES = { least: 2 * HOUR, most: 9 * HOUR };
/** By tier, how many of its nearest neighbours a town sends a merchant to, besides any that it takes to join them all. */
const MERCHANTS = [0, 4, 3, 2, 1, 0];
const LEAST_PATROLLED_TIER = 3;

type Link = readonly [from: Settlement, to: Settlement];

/** The shortest links that join every town to the first. */
function spanningLinks(towns: readonly Settlement[]): Link[] {
  let waiting = towns.slice(1).map((town): Link => [town, towns[0]!]);
  const links: Link[] = [];
  while (waiting.length > 0) {
    const nearest = waiting.reduce((best, link) => length(...link) < length(...best) ? link : best);
    const [joined] = nearest;
    links.push(nearest);
    waiting = waiting.filter((link) => link !== nearest)
      .map(([town, to]) => length(town, joined) < length(town, to) ? [town, joined] : [town, to]);
  }
  return links;
}

export function neighboursOf({ settlements }: World, town: Settlement): Settlement[] {
  return settlements.filter((other) => other !== town).sort((a, b) => length(town, a) - length(town, b));
}

function roundTrip([home, away]: Link, next: Next): Stop[] {
  const minutes = Math.round(MINUTES_PER_TILE * length(home, away));
  const journey = Math.min(JOURNEY_MINUTES.most, Math.max(JOURNEY_MINUTES.least, minutes));
  const ends = chance(next, 50) ? [home.id, away.id] : [away.id, home.id];
  return ends.flatMap((here, day): Stop[] => {
    const there = ends[1 - day]!;
    const leaving = day * DAY + between(next, 9 * HOUR, 12 * HOUR);
    return [
      { from: day * DAY + between(next, 6 * HOUR, 7 * HOUR), town: here, venue: VENUES.square, activity: "working" },
      { from: leaving, town: there, venue: VENUES.road, activity: "travelling" },
      { from: leaving + journey, town: there, venue: VENUES.tavern, activity: "drinking" },
      { from: day * DAY + 23 * HOUR, town: there, venue: VENUES.lodging, activity: "sleeping" },
    ];
  });
}

export function travellersOf(content: SocietyContent, world: World): Person[] {
  const runs: [Link, Duty][] = spanningLinks(world.settlements).map((link) => [link, "merchant"]);
  for (const town of world.settlements.filter(({ tier }) => MERCHANTS[tier])) {
    const nearest = neighboursOf(world, town);
    for (const other of nearest.slice(0, MERCHANTS[town.tier])) runs.push([[town, other], "merchant"]);
    if (town.tier <= LEAST_PATROLLED_TIER && nearest[0]) runs.push([[town, nearest[0]], "patrol"]);
  }
  return runs.flatMap(([link, duty], index): Person[] => {
    const [home] = link;
    const id = `${home.id}/road${index}`;
    const next = sequence(mixText(streamKey(world.seed, "travellers"), id));
    const trade = pick(next, [...content.trades.values()].filter((trade) => trade.duty === duty));
    if (!trade) return [];
    const species = speciesFor(content, home, next);
    const name = (["given", "family"] as const).flatMap((part) => pick(next, namesFor(content, species, part)) ?? []);
    return [{
      id,
      name: name.join(" ") || species.name,
      town: home.id,
      home: VENUES.lodging,
      ties: [],
      ...natureOf(content, species, trade, next),
      routine: roundTrip(link, next),
    }];
  });
}
