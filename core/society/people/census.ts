/** Everyone on the continent, made a town at a time as they are asked about. */
import { contains, type Point } from "../../math/grid.ts";
import { mixText } from "../../math/hash.ts";
import { sequence, streamKey } from "../../math/seed.ts";
import { entry, type Table } from "../../math/table.ts";
import type { Settlement } from "../../world/continent/world.ts";
import { isUnchanged } from "../../world/ground/changes.ts";
import { Ground, noChanges } from "../../world/ground/ground.ts";
import { townArea, type TownPlan } from "../../world/town/plan.ts";
import { findRoute } from "../../world/travel/route.ts";
import type { SocietyContent } from "../content.ts";
import { authoredPeople } from "./authored.ts";
import { HOME, populate } from "./households.ts";
import { type Person, VENUES } from "./person.ts";
import { Streets } from "./streets.ts";
import { bind } from "./ties.ts";
import { travellersOf } from "./travellers.ts";

/** A town's people. */
export interface Folk {
  readonly settlement: Settlement;
  readonly plan: TownPlan;
  readonly residents: readonly Person[];
  /** Those, and the travellers who call. */
  readonly people: readonly Person[];
  /** The venue that a stop means here. */
  readonly venueOf: (venue: string) => string;
}

export class Census {
  readonly towns: Table<Settlement>;
  /** The ground without the party's changes, so that a way found once holds good after a load. */
  readonly #bare: Ground;
  readonly #byId = new Map<string, Person>();
  readonly #folk = new Map<string, Folk>();
  readonly #streets = new Map<string, Streets>();
  readonly #roads = new Map<string, readonly Point[]>();
  #travellers: readonly Person[] | undefined;

  /** Anyone in `frozen` stands in place of whoever the seed would give that id. */
  constructor(readonly content: SocietyContent, readonly ground: Ground, readonly frozen: Record<string, Person>) {
    this.towns = new Map(ground.world.settlements.map((town) => [town.id, town]));
    this.#bare = new Ground(ground.world, content, { ...noChanges(), towns: ground.changes.towns });
  }

  get travellers(): readonly Person[] {
    return this.#travellers ??= this.#enrol(travellersOf(this.content, this.ground.world));
  }

  folkOf(town: string): Folk {
    return this.#folk.get(town) ?? this.#folk.set(town, this.#gather(entry(this.towns, town))).get(town)!;
  }

  streetsOf(town: string): Streets {
    return this.#streets.get(town) ?? this.#streets.set(town, this.#lay(this.folkOf(town))).get(town)!;
  }

  /** Puts a changed person in the place of the one with their id, for good. */
  replace(person: Person): void {
    const towns = [person, this.person(person.id) ?? person].flatMap(({ routine }) => routine.map(({ town }) => town));
    this.frozen[person.id] = person;
    this.#byId.set(person.id, person);
    this.#travellers &&= this.#enrol(this.#travellers);
    for (const town of [person.town, ...towns]) {
      this.#folk.delete(town);
      this.#streets.delete(town);
    }
  }

  /** Living or dead. */
  person(id: string): Person | undefined {
    const known = this.#byId.get(id);
    if (known) return known;
    const town = this.content.people.get(id)?.town ?? id.slice(0, Math.max(0, id.indexOf("/")));
    if (this.towns.has(town)) this.folkOf(town);
    return this.#byId.get(id) ?? (Object.hasOwn(this.frozen, id) ? this.frozen[id] : undefined);
  }

  /** Points a short way apart, from the edge of one town to the edge of another. */
  road(from: string, to: string): readonly Point[] {
    const key = `${from} ${to}`;
    if (!this.#roads.has(key)) {
      const ends = [entry(this.towns, from), entry(this.towns, to)] as const;
      const points = findRoute(this.#bare, ...ends)?.points ?? [];
      const outside = points.filter(({ x, y }) => !ends.some((town) => contains(townArea(town), x, y)));
      this.#roads.set(key, outside.length > 0 ? outside : ends);
    }
    return this.#roads.get(key)!;
  }

  /** Where the party has changed nothing, the real ground serves, and has its chunks made already. */
  #lay(folk: Folk): Streets {
    return new Streets(isUnchanged(this.ground.changes, folk.plan) ? this.ground : this.#bare, folk);
  }

  #enrol(people: readonly Person[]): Person[] {
    const enrolled = people.map((person) => Object.hasOwn(this.frozen, person.id) ? this.frozen[person.id]! : person);
    for (const person of enrolled) this.#byId.set(person.id, person);
    return enrolled;
  }

  #gather(settlement: Settlement): Folk {
    const { content, ground, travellers } = this;
    const { seed } = ground.world;
    const plan = ground.planOf(settlement);
    const authored = authoredPeople(content, settlement, plan);
    const born = [...authored, ...populate(content, seed, settlement, plan, authored)];
    const enrolled = this.#enrol(bind(born, sequence(mixText(streamKey(seed, "ties"), settlement.id))));
    const seeded = new Set([...enrolled, ...travellers].map(({ id }) => id));
    const outlasting = Object.values(this.frozen).filter(({ id, town }) => town === settlement.id && !seeded.has(id));
    const residents = [...enrolled, ...this.#enrol(outlasting)];
    const callers = travellers.filter(({ routine }) => routine.some(({ town }) => town === settlement.id));
    const first = (...purposes: string[]) =>
      purposes.flatMap((purpose) => plan.buildings.filter((one) => one.purpose === purpose))[0]?.id ?? VENUES.square;
    const [tavern, lodging] = [first("tavern", "inn"), first("inn", "tavern", "barn", HOME)];
    return {
      settlement,
      plan,
      residents,
      people: [...residents, ...callers],
      venueOf: (venue) => venue === VENUES.tavern ? tavern : venue === VENUES.lodging ? lodging : venue,
    };
  }
}
