/** People written by hand. */
import type { Settlement } from "../../world/continent/world.ts";
import type { TownPlan } from "../../world/town/plan.ts";
import type { SocietyContent } from "../content.ts";
import type { Background } from "../knowledge/background.ts";
import type { Occasion } from "../predicate.ts";
import type { Access, Person } from "./person.ts";

export interface PersonDef {
  readonly id: string;
  readonly town: string;
}

export function authoredPeople(_content: SocietyContent, _settlement: Settlement, _plan: TownPlan): Person[] {
  return [];
}

export function authoredAccess(_occasion: Occasion, _person: Person): Access | undefined {
  return undefined;
}

export function authoredKnowledge(_content: SocietyContent, _id: string): Background[] {
  return [];
}
