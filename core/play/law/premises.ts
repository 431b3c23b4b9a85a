/** Whose building is whose. */
import type { Point } from "../../math/grid.ts";
import { uncapitalised } from "../../rules/words.ts";
import { HOME } from "../../society/people/households.ts";
import type { Person } from "../../society/people/person.ts";
import { workOf } from "../../society/people/ties.ts";
import type { Settlement } from "../../world/continent/world.ts";
import type { Building } from "../../world/ground/chunk.ts";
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

/** The living who sleep or work there. The first is its head. */
export function occupantsOf({ census, state }: Game, { town, building: { id } }: Premises): Person[] {
  return census.folkOf(town.id).residents.filter((person) =>
    (person.home === id || workOf(person) === id) && !state.gone.includes(person.id)
  );
}

/** As it would be put in a sentence: "a cottage", "the warehouse", or a name of its own. */
export function placeName({ content }: Game, { name, purpose }: Building): string {
  if (![...content.buildings.values()].some((def) => def.name === name)) return name;
  const words = / [A-Z]/.test(name) ? name : uncapitalised(name);
  return purpose === HOME ? withArticle(words) : `the ${words}`;
}

export function withArticle(words: string): string {
  return `${/^[aeiou]/i.test(words) ? "an" : "a"} ${words}`;
}
