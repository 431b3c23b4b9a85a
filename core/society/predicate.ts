/** The questions of the predicate language that are about people. */
import { entry } from "../math/table.ts";
import type { Creature } from "../rules/creature.ts";
import { combine, type Joined, type Negated } from "../rules/effects/logic.ts";
import { holdingsOf } from "../rules/items/holdings.ts";
import { calendar, type DayPhase } from "../world/clock.ts";
import { beliefOf, knowledgeOf } from "./knowledge/beliefs.ts";
import { factOf } from "./knowledge/fact.ts";
import { cladeOf, isNamed } from "./people/acquaintance.ts";
import { type Mood, moodOf, stressOf } from "./people/minds.ts";
import type { Activity, Person } from "./people/person.ts";
import { whereIs } from "./people/whereabouts.ts";
import { PARTY, type Society } from "./society.ts";
import { reputationIn, type Repute, reputeOf } from "./standing.ts";

/** Besides an authored person's id, a `who` may be one of these. */
export const STAND_INS = ["party", "speaker", "listener"] as const;

type PersonalQuestion =
  | { readonly test: "alive" | "named" | "same_clade" }
  | { readonly test: "is_person"; readonly id: string }
  | { readonly test: "mood_is"; readonly mood: Mood }
  | { readonly test: "doing"; readonly activity: Activity }
  | { readonly test: "stressed"; readonly percent: number };

export type SocialPredicate =
  | Joined<SocialPredicate>
  | Negated<SocialPredicate>
  | PersonalQuestion & { readonly who: string }
  /** For an entry with a role, any fact of that kind. */
  | { readonly test: "knows"; readonly who: string; readonly fact: string }
  | { readonly test: "flag"; readonly flag: string }
  | { readonly test: "phase_is"; readonly phase: DayPhase }
  | { readonly test: "day_from"; readonly day: number }
  | { readonly test: "in_town"; readonly id: string }
  | { readonly test: "repute_is"; readonly repute: Repute }
  | { readonly test: "leans"; readonly axis: "law" | "good"; readonly from: number }
  | { readonly test: "hero_is"; readonly what: "origin" | "class" | "background" | "clade"; readonly id: string }
  | { readonly test: "carrying"; readonly item: string };

/** The moment that is asked about. A question about someone who is absent from it is answered no. */
export interface Occasion {
  readonly society: Society;
  /** The hero is first. */
  readonly party: readonly Creature[];
  /** The settlement that it is in, or the nearest. */
  readonly town: string;
  readonly speaker?: Person;
  readonly listener?: Person;
}

export function personIn(occasion: Occasion, who: string): Person | undefined {
  return who === "speaker" || who === "listener" ? occasion[who] : occasion.society.census.person(who);
}

function heroIs({ society, party: [hero] }: Occasion, what: "origin" | "class" | "background" | "clade"): unknown {
  if (hero?.build.kind !== "character") return undefined;
  return what === "clade" ? entry(society.content.species, hero.build.species).clade_id : hero.build[what];
}

function answer(question: PersonalQuestion, occasion: Occasion, person: Person): boolean {
  const { society } = occasion;
  switch (question.test) {
    case "alive":
      return !society.state.gone.includes(person.id);
    case "named":
      return isNamed(society, person.id);
    case "same_clade":
      return cladeOf(society, person) === heroIs(occasion, "clade");
    case "is_person":
      return person.id === question.id;
    case "mood_is":
      return moodOf(society, person) === question.mood;
    case "doing":
      return whereIs(society, person).activity === question.activity;
    case "stressed":
      return stressOf(society, person) >= question.percent;
  }
}

function knows(society: Society, who: string | undefined, kind: string): boolean {
  const def = entry(society.content.facts, kind);
  if (who === undefined) return false;
  return def.role
    ? knowledgeOf(society, who).some(({ fact }) => fact.kind === kind)
    : beliefOf(society, who, factOf(def)) !== undefined;
}

export function isSo(predicate: SocialPredicate | undefined, occasion: Occasion): boolean {
  if (!predicate) return true;
  const { society, society: { state } } = occasion;
  switch (predicate.test) {
    case "all":
    case "any":
    case "not":
      return combine(predicate, (part) => isSo(part, occasion));
    case "knows":
      return knows(society, predicate.who === "party" ? PARTY : personIn(occasion, predicate.who)?.id, predicate.fact);
    case "flag":
      return state.society.flags.includes(predicate.flag);
    case "phase_is":
      return calendar(state.clock).phase === predicate.phase;
    case "day_from":
      return calendar(state.clock).day >= predicate.day;
    case "in_town":
      return occasion.town === predicate.id;
    case "repute_is":
      return reputeOf(reputationIn(society, occasion.town)) === predicate.repute;
    case "leans":
      return state.society.standing[predicate.axis] >= predicate.from;
    case "hero_is":
      return heroIs(occasion, predicate.what) === predicate.id;
    case "carrying":
      return occasion.party.flatMap(holdingsOf).some(({ piece }) => piece.item === predicate.item);
    default: {
      const person = personIn(occasion, predicate.who);
      return person !== undefined && answer(predicate, occasion, person);
    }
  }
}
