/** Something that the party can say, and the talk that it is said in. */
import type { Situation } from "../../society/dialogue/definitions.ts";
import { hasGroups } from "../../society/dialogue/shelves.ts";
import type { Fact } from "../../society/knowledge/fact.ts";
import type { Person } from "../../society/people/person.ts";
import type { Game } from "../game.ts";
import type { Attempt } from "./attempts.ts";
import { type Conversation, type Dealings, noDealings } from "./state.ts";

/** The heading that each kind of topic goes under, behind "Ask about". The headings are shown in this order. */
export const HEADINGS = {
  hush: "Silence a witness",
  source: "Who told you?",
  confront: "Confront",
  authored: "Their story",
  life: "Their story",
  job: "Work",
  work: "Themselves",
  want: "Themselves",
  win_over: "Themselves",
  read: "Themselves",
  press: "Themselves",
  person: "People",
  town: "Places",
  place: "Places",
  directions: "Places",
  news: "Rumours",
  rumour: "Rumours",
  pass_on: "Pass on",
  lie: "Lie",
} as const;

export type TopicKind = keyof typeof HEADINGS;

/** What puts a topic among the few on show. At 0 it is only ever behind "Ask about". */
export const RANKS = {
  quest: 105,
  authored: 100,
  amends: 96,
  hush: 95,
  source: 90,
  confront: 85,
  life: 75,
  press: 72,
  news: 70,
  work: 66,
  boast: 64,
  carriers: 62,
  want: 60,
  /** The latest thing that the party has learnt, and the one before. */
  justLearnt: [58, 40],
  job: 55,
  town: 50,
  /** After one piece of news, the person is more interesting than another. */
  moreNews: 45,
  win_over: 35,
  read: 30,
  /** The most that a topic has once it has been raised with someone. */
  stale: 10,
};

export interface Sitting {
  readonly game: Game;
  readonly person: Person;
  readonly talk: Conversation;
  readonly past: Dealings;
}

/** A topic closes for the talk unless it can be raised `again`. Winning someone over reopens what they `evaded`. */
export type Answered = "again" | "evaded" | void;

/** Whether it is offered, and how it is put, depend only on what the party knows. */
export interface Topic {
  /** The same in every talk. */
  readonly id: string;
  readonly kind: TopicKind;
  readonly prompt: string;
  /** What the party is heard to say, if that is not the prompt. With null it says nothing. */
  readonly words?: string | null;
  readonly rank: number;
  /** The deed that it is one of several things to say about. */
  readonly subject?: string;
  /** What the party has to go on, in the journal's words. */
  readonly evidence?: string;
  /** The fact that is put to them. */
  readonly fact?: Fact;
  /** Whether it keeps its rank after it has been raised. */
  readonly lasting?: boolean;
  /** It can be made once with each person. */
  readonly attempt?: Attempt;
  /** Topics that share this have one attempt between them. */
  readonly purpose?: string;
  /** In fangs, if they accept. */
  readonly cost?: number;
  readonly refused?: string;
  /** `roll` makes the attempt. An answer that is settled without one need not call it. */
  readonly answer: (roll: () => boolean) => Answered;
}

/** A question that fits anyone is on show to an authored person only if they have an answer of their own. */
export function stockRank({ game, person }: Sitting, answer: Situation, rank: number): number {
  return person.tier !== 1 || hasGroups(game.content, answer, person.id) ? rank : 0;
}

/** The talk in hand, even if it has ended. */
export function sittingOf(game: Game): Sitting | undefined {
  const { current: talk, dealings } = game.state.talk;
  const person = talk && game.census.person(talk.person);
  return talk && person ? { game, person, talk, past: dealings[person.id] ?? noDealings() } : undefined;
}
