/** Whose building is whose. */
import type { Point } from "../../math/grid.ts";
import { uncapitalised } from "../../rules/words.ts";
import { HOME } from "../../society/people/households.ts";
import type { Person } from "../../society/people/person.ts";
import { isAtLarge } from "../../society/people/whereabouts.ts";
import type { Settlement } from "../../world/continent/world.ts";
import type { Building } from "../../world/tiles/chunk.ts";
import { isPlainName } from "../../world/tiles/content.ts";
import type { Game } from "../game.ts";

export interface Premises {
  readonly town: Settlement;
  readonly building: Building;
}

export function premisesAt({ ground }: Game, { x, y }: Point): Premises | undefined {
  const building = ground.buildingAt(x, y);
  const town = building && ground.settlementAt(x, y);
  return building && town && { town, building };
}

export function worksIn({ census }: Game, { routine }: Person, { id }: Building): boolean {
  return routine.some(({ activity, town, venue }) =>
    activity === "working" && census.folkOf(town).venueOf(venue) === id
  );
}

/** Those whose home or place of work it is, even if they are dead or away. */
export function folkOfBuilding(game: Game, building: Building): Person[] {
  const town = game.ground.settlementAt(building.x, building.y);
  const residents = town ? game.census.folkOf(town.id).residents : [];
  return residents.filter((person) => person.home === building.id || worksIn(game, person, building));
}

/** Such of those as are at large. The first is its head. */
export function occupantsOf(game: Game, { building }: Pick<Premises, "building">): Person[] {
  return folkOfBuilding(game, building).filter(({ id }) => isAtLarge(game, id));
}

/** As it would be put in a sentence: "a cottage", "the warehouse", or a name of its own. */
export function placeName({ content }: Game, { name, purpose }: Building): string {
  if (!isPlainName(content, name)) return name;
  const words = / [A-Z]/.test(name) ? name : uncapitalised(name);
  return purpose === HOME ? withArticle(words) : `the ${words}`;
}

export function withArticle(words: string): string {
  return `${/^[aeiou]/i.test(words) ? "an" : "a"} ${words}`;
}
