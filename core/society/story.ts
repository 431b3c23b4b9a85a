/** What a story is written in, and what a save holds of how far it has got. */
import type { Outcome } from "./outcome.ts";
import type { Person } from "./people/person.ts";
import { isAtLarge } from "./people/whereabouts.ts";
import type { SocialPredicate } from "./predicate.ts";
import type { Society } from "./society.ts";

export const FRIEND_PHASES = ["warmth", "trust", "doubt", "conflict"] as const;
export const FAMILIARITIES = ["nobody", "noticed", "recognised", "known", "invested"] as const;

export type FriendPhase = typeof FRIEND_PHASES[number];
export type Familiarity = typeof FAMILIARITIES[number];

/** The days on which the party must have talked with a Nobody. */
const VISITS: Readonly<Record<Familiarity, number>> = { nobody: 0, noticed: 2, recognised: 3, known: 4, invested: 6 };

/** Something that happens once, some hours after its cause. */
export interface Stage {
  readonly id: string;
  /** The id of an earlier stage that must have happened. */
  readonly after?: string;
  readonly when?: SocialPredicate;
  readonly hours: number;
  /** While this holds it does not happen, and its hours are counted afresh. */
  readonly unless?: SocialPredicate;
  readonly outcomes: readonly Outcome[];
}

export interface Arc {
  phase: FriendPhase;
  /** Talks in this phase, and when the last that counted began. */
  talks: number;
  talkedAt: number;
  /** Whether the party has a contradiction at first hand. */
  discovered: boolean;
}

export interface Visits {
  readonly days: number;
  readonly lastDay: number;
}

/** Someone is on their way to tell another something. */
export interface Errand {
  readonly who: string;
  readonly whom: string;
  /** An id in `facts`. */
  readonly fact: string;
}

/** People are stored only once they differ from how their part begins. */
export interface StoryState {
  begun: boolean;
  /** These three are by person. */
  readonly arcs: Record<string, Arc>;
  readonly visits: Record<string, Visits>;
  /** A Handler's pressure, a Witness's fear or an Operator's resources, out of 100. */
  readonly gauges: Record<string, number>;
  /** Ids of the Turncoats who have changed sides. */
  readonly flipped: string[];
  /** Ids of those who are on their `taken_up` routine. */
  takenUp: string[];
  /** By `stageKey`, when each stage that has been set going will happen. */
  readonly due: Record<string, number>;
  /** The keys of the stages that have happened, and of the clues that have caught the party's eye. */
  readonly passed: string[];
  readonly errands: Errand[];
}

/** A society with a story going on in it. A game is one. */
export interface Storied extends Society {
  readonly state: Society["state"] & { readonly story: StoryState; readonly fangs: number };
}

/** A plot is a triangle, or one person's list of stages. */
export function stageKey(plot: string, stage: string): string {
  return `${plot}/${stage}`;
}

export function hasPassed({ state }: Storied, plot: string, stage: string): boolean {
  return state.story.passed.includes(stageKey(plot, stage));
}

export function familiarityOf({ state }: Storied, id: string): Familiarity {
  const days = state.story.visits[id]?.days ?? 0;
  return FAMILIARITIES.findLast((stage) => days >= VISITS[stage]) ?? "nobody";
}

export function phaseOf({ state }: Storied, id: string): FriendPhase {
  return state.story.arcs[id]?.phase ?? "warmth";
}

/** A Ghost works from afar. Anyone else who is away does nothing. */
export function isActive(society: Society, { id, pattern }: Person): boolean {
  return pattern === "ghost" ? !society.state.gone.includes(id) : isAtLarge(society, id);
}
