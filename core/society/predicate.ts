/** The questions of the predicate language that are about people. */
import { entry } from "../math/table.ts";
import type { Creature } from "../rules/creature.ts";
import { combine, type Joined, type Negated } from "../rules/effects/logic.ts";
import { holdingsOf } from "../rules/items/holdings.ts";
import { calendar, type DayPhase } from "../world/clock.ts";
import { beliefOf, knowledgeOf } from "./knowledge/beliefs.ts";
import { factOf } from "./knowledge/fact.ts";
import { cladeOf, isNamed } from "./people/acquaintance.ts";
import { type Mood, moodOf, regardOf, stressOf } from "./people/minds.ts";
import { friendOf, type Gauge, gaugeOf, ghostsOver } from "./people/parts.ts";
import type { Activity, Motivation, Pattern, Person } from "./people/person.ts";
import { spellAt } from "./people/routine.ts";
import { isAtLarge, whereIs } from "./people/whereabouts.ts";
import { type Binding, ROLE_MARK, type Roles } from "./roles.ts";
import { PARTY, type Society } from "./society.ts";
import { reputationIn, type Repute, reputeOf } from "./standing.ts";
import { type Familiarity, familiarityOf, type FriendPhase, hasPassed, phaseOf, type Storied } from "./story.ts";
import type { WorldQuestion } from "./world_question.ts";

/** Besides an authored person's id, a `who` may be one of these, or a quest's role. */
export const STAND_INS = ["party", "speaker", "listener"] as const;

type PersonalQuestion =
  | { readonly test: "alive" | "present" | "named" | "same_clade" | "discovered" | "flipped" | "controlled" }
  | { readonly test: "pattern_is"; readonly pattern: Pattern }
  | { readonly test: "motivation_is"; readonly motivation: Motivation }
  /** They are this hero's Friend, and in one of these phases. */
  | { readonly test: "arc"; readonly phases: readonly FriendPhase[] }
  | { readonly test: "familiar"; readonly stage: Familiarity }
  | { readonly test: "regard" | Gauge; readonly from: number }
  | { readonly test: "is_person"; readonly id: string }
  | { readonly test: "mood_is"; readonly mood: Mood }
  | { readonly test: "doing"; readonly activity: Activity }
  | { readonly test: "stressed"; readonly percent: number };

export type SocialPredicate =
  | Joined<SocialPredicate>
  | Negated<SocialPredicate>
  | WorldQuestion
  | PersonalQuestion & { readonly who: string }
  /** For an entry with a role, any fact of that kind. */
  | { readonly test: "knows"; readonly who: string; readonly fact: string }
  | { readonly test: "flag"; readonly flag: string }
  | { readonly test: "phase_is"; readonly phase: DayPhase }
  /** From the one hour up to the other, over midnight if need be. */
  | { readonly test: "hours"; readonly from: number; readonly to: number }
  | { readonly test: "stage"; readonly triangle: string; readonly stage: string }
  | { readonly test: "fangs"; readonly from: number }
  | { readonly test: "day_from"; readonly day: number }
  | { readonly test: "in_town"; readonly id: string }
  | { readonly test: "repute_is"; readonly repute: Repute }
  | { readonly test: "leans"; readonly axis: "law" | "good"; readonly from: number }
  | { readonly test: "hero_is"; readonly what: "origin" | "class" | "background" | "clade"; readonly id: string }
  | { readonly test: "carrying"; readonly item: string };

/** The moment that is asked about. A question about someone who is absent from it is answered no. */
export interface Occasion {
  readonly society: Storied;
  /** The hero is first. */
  readonly party: readonly Creature[];
  /** The settlement that it is in, or the nearest. */
  readonly town: string;
  readonly speaker?: Person;
  readonly listener?: Person;
  /** Those of the quest that asks. */
  readonly roles?: Roles;
  /** What fills a role such as `trail.clerk`, once its quest has begun. */
  readonly shared: (name: string) => Binding | undefined;
  readonly ask: (question: WorldQuestion, occasion: Occasion) => boolean;
}

export function bindingIn({ roles, shared }: Occasion, name: string): Binding | undefined {
  return roles?.[name] ?? shared(name);
}

export function personIn(occasion: Occasion, who: string): Person | undefined {
  if (who === "speaker" || who === "listener") return occasion[who];
  const id = who.startsWith(ROLE_MARK) ? bindingIn(occasion, who.slice(ROLE_MARK.length))?.id : who;
  return id === undefined ? undefined : occasion.society.census.person(id);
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
    case "present":
      return isAtLarge(society, person.id);
    case "pattern_is":
      return person.pattern === question.pattern;
    case "motivation_is":
      return person.motivation === question.motivation;
    case "arc":
      return friendOf(occasion, person) !== undefined && question.phases.includes(phaseOf(society, person.id));
    case "discovered":
      return society.state.story.arcs[person.id]?.discovered ?? false;
    case "familiar":
      return familiarityOf(society, person.id) === question.stage;
    case "flipped":
      return society.state.story.flipped.includes(person.id);
    case "controlled":
      return ghostsOver(society, person.id).length > 0;
    case "regard":
      return regardOf(society, person) >= question.from;
    case "pressure":
    case "fear":
    case "resources":
      return (gaugeOf(society, person, question.test) ?? -Infinity) >= question.from;
    case "named":
      return isNamed(society, person.id);
    case "same_clade":
      return cladeOf(society, person) === heroIs(occasion, "clade");
    case "is_person":
      return person.id === question.id;
    case "mood_is":
      return moodOf(society, person) === question.mood;
    case "doing": {
      const { activity } = whereIs(society, person);
      // Stopping to talk does not put down a mug.
      const usual = activity === "talking" ? spellAt(person, society.state.clock).stop.activity : activity;
      return activity === question.activity || usual === question.activity;
    }
    case "stressed":
      return stressOf(society, person) >= question.percent;
  }
}

export function knows(society: Society, who: string | undefined, kind: string): boolean {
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
    case "hours": {
      const { hour } = calendar(state.clock);
      const { from, to } = predicate;
      return from < to ? hour >= from && hour < to : hour >= from || hour < to;
    }
    case "stage":
      return hasPassed(society, predicate.triangle, predicate.stage);
    case "fangs":
      return state.fangs >= predicate.from;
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
      if (!("who" in predicate)) return occasion.ask(predicate, occasion);
      const person = personIn(occasion, predicate.who);
      return person !== undefined && answer(predicate, occasion, person);
    }
  }
}
