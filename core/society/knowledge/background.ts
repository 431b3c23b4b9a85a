/** What someone knows from living where they do. It is worked out when it is asked for, and never stored. */
import { chance, type Next, pick } from "../../math/draws.ts";
import { length } from "../../math/grid.ts";
import { below, mixText, pickOne } from "../../math/hash.ts";
import { sequence, streamKey } from "../../math/seed.ts";
import { entry } from "../../math/table.ts";
import type { Settlement } from "../../world/continent/world.ts";
import { isPlainName } from "../../world/tiles/content.ts";
import { cladeOf } from "../people/acquaintance.ts";
import { type Person, suits, type Tie, VENUES } from "../people/person.ts";
import { workOf } from "../people/ties.ts";
import { neighboursOf } from "../people/travellers.ts";
import type { Society } from "../society.ts";
import { authoredKnowledge } from "./authored.ts";
import { factsWithRole } from "./catalogue.ts";
import { type Fact, factOf, type FactRole, type Particulars } from "./fact.ts";

/** Of the sites and towns nearest to their own, how many someone may have heard of. */
const NEAREST = { sites: 6, towns: 4 };
/** By content tier, how many of them they have. */
const LEADS = [0, 1, 2, 1];
const CERTAINTY = { own: 100, neighbours: 85, hearsay: 65 };
/** By content tier, the chance of knowing each carrier who calls. Those who hold a post know them all. */
const CARRIER_PERCENT = [0, 18, 100, 9];
/** The ties that someone's own circle knows of. */
const TALKED_OF: readonly Tie["kind"][] = ["partner", "rival"];

export interface Background {
  readonly fact: Fact;
  readonly certainty: number;
}

/** Where several entries would do, the subject picks one, so that everyone has the same words for it. */
function withRole(society: Society, role: FactRole, particulars: Particulars, of = ""): Fact[] {
  const all = factsWithRole(society.content, role);
  const apt = all.filter((def) => def.of.includes(of));
  const defs = apt.length > 0 ? apt : all.filter((def) => def.of.length === 0);
  const def = pickOne(mixText(mixText(0, particulars.site ?? particulars.who ?? ""), particulars.whom ?? ""), defs);
  return def ? [factOf(def, particulars)] : [];
}

export function secretOf({ content }: Society, { id, secret, town }: Person): Fact | undefined {
  return secret === null ? undefined : factOf(entry(content.facts, secret), { who: id, town });
}

/** A building as it is spoken of. One with no name of its own is "the stable". */
export function buildingName({ content }: Society, { name }: { readonly name: string }): string {
  return isPlainName(content, name) ? `the ${name.toLowerCase()}` : name;
}

/** That someone follows their trade where they do, or takes the road that they do. */
export function workFact(society: Society, person: Person): Fact | undefined {
  const { id: who, town, routine } = person;
  const thing = entry(society.content.trades, person.trade).name.toLowerCase();
  const away = routine.find((stop) => stop.venue === VENUES.road && stop.town !== town);
  if (away) return withRole(society, "carrier", { who, town, thing, site: away.town })[0];
  const work = workOf(person);
  const building = society.census.folkOf(town).plan.buildings.find(({ id }) => id === work && id !== person.home);
  return withRole(
    society,
    "work",
    { who, town, thing, ...building && { place: buildingName(society, building) } },
    building ? "building" : "",
  )[0];
}

function tieFact(society: Society, person: Person, { with: id, kind }: Tie): Fact[] {
  const [who, whom] = [person.id, id].sort();
  return withRole(society, "tie", { who, whom, town: person.town, thing: kind }, kind);
}

function ofPeople(society: Society, person: Person): Background[] {
  const own = [workFact(society, person), secretOf(society, person)];
  const others = person.ties.flatMap((tie) => {
    const { kind, trust } = tie;
    const other = society.census.person(tie.with);
    if (!other) return [];
    // An authored person's secret is known only to those whom their author names.
    const knowsSecret = other.tier !== 1 &&
      (trust === "secret" || kind === "rival" || kind === "neighbour" && person.personality.includes("nosy"));
    return [
      workFact(society, other),
      ...tieFact(society, person, tie),
      ...other.ties.filter((theirs) => other.tier !== 1 && TALKED_OF.includes(theirs.kind))
        .flatMap((theirs) => tieFact(society, other, theirs)),
      knowsSecret ? secretOf(society, other) : undefined,
    ];
  });
  return [
    ...own.flatMap((fact) => fact ? [{ fact, certainty: CERTAINTY.own }] : []),
    ...others.flatMap((fact) => fact ? [{ fact, certainty: CERTAINTY.neighbours }] : []),
  ];
}

function ofTheCountry(society: Society, person: Person, town: Settlement, next: Next): Fact[] {
  const { world, census } = society;
  const sites = world.sites.toSorted((a, b) => length(a, town) - length(b, town)).slice(0, NEAREST.sites);
  const towns = neighboursOf(world, town).slice(0, NEAREST.towns);
  const leads = LEADS[person.tier]! + Number(person.pattern === "remnant") * 2;
  return [
    ...Array.from({ length: leads }, () => pick(next, sites) ?? []).flat()
      .flatMap(({ id, kind }) => withRole(society, "site", { town: town.id, site: id }, kind)),
    ...[pick(next, towns) ?? []].flat().flatMap(({ id }) => withRole(society, "town", { town: town.id, site: id })),
    ...census.travellers.filter(({ routine }) => routine.some((stop) => stop.town === town.id))
      .flatMap((traveller) => chance(next, CARRIER_PERCENT[person.tier]!) && workFact(society, traveller) || []),
  ];
}

function gather(society: Society, person: Person): Background[] {
  const { content, census, world } = society;
  const key = mixText(streamKey(world.seed, "background"), person.id);
  const clade = cladeOf(society, person);
  // A Remnant remembers what everyone else has forgotten.
  const memory = person.pattern === "remnant" ? 4 : 1;
  const lore = factsWithRole(content).filter((def) =>
    below(mixText(key, def.id), 100) < def.known_by * memory && suits(def, person.trade, clade) &&
    (def.town ?? person.town) === person.town
  );
  const country = ofTheCountry(society, person, entry(census.towns, person.town), sequence(key));
  return [
    ...[...country, ...lore.map((def) => factOf(def))].map((fact) => ({ fact, certainty: CERTAINTY.hearsay })),
    ...ofPeople(society, person),
    ...authoredKnowledge(content, person.id),
  ];
}

const gathered = new WeakMap<Person, ReadonlyMap<string, Background>>();

/** By fact. */
export function backgroundOf(society: Society, person: Person): ReadonlyMap<string, Background> {
  if (!gathered.has(person)) gathered.set(person, new Map(gather(society, person).map((it) => [it.fact.id, it])));
  return gathered.get(person)!;
}
