/** What a save holds of the party's conversations. */
import type { Way } from "../../society/knowledge/fact.ts";

/** The party leaves, nothing is left to say, they have had enough, or something breaks in. */
export const ENDINGS = ["left", "exhausted", "fed_up", "interrupted"] as const;
/** An aside is not speech: it is what the party notices, or has just learnt. */
export const VOICES = ["party", "them", "aside", "learnt"] as const;
export const FALSEHOODS = ["lie", "withheld"] as const;

export type Ending = typeof ENDINGS[number];
export type Falsehood = typeof FALSEHOODS[number];

/** One entry of a transcript. */
export interface Remark {
  readonly by: typeof VOICES[number];
  readonly text: string;
  /** What a nose for lies makes of it. */
  readonly smells?: Falsehood;
}

export interface Conversation {
  readonly person: string;
  /** The newest remarks, oldest first. */
  readonly transcript: Remark[];
  /** Ids of the topics that are finished with for this talk. */
  readonly closed: string[];
  /** Of those, the ones that they would not answer. */
  readonly evaded: string[];
  /** Ids of the topics that were on show before the last exchange, in their places. */
  shown: string[];
  /** How many of their tells have been remarked on. */
  tells: number;
  /** When the last exchange was over. */
  spokeAt: number;
  /** A talk that has ended is kept until the party turns away, so that its last words can be read. */
  ended: Ending | null;
}

/** What has passed between the party and one person. */
export interface Dealings {
  /** Ids of the topics raised with them, oldest first. */
  readonly raised: string[];
  /** By topic, whether the one attempt at it succeeded. */
  readonly tried: Record<string, boolean>;
  /** Ids of the facts that they have spoken of to the party, oldest first. */
  readonly told: string[];
  /** Of those, the ones that they knew to be false. */
  readonly lied: string[];
  /** Whether the party has reason to think that they are keeping something back. */
  withholds: boolean;
  /** Whether they have named a price for their news. */
  sells: boolean;
  /** How much news they have given on the day that they last gave any. */
  news: { readonly day: number; readonly count: number };
  /** Having had enough, they will not talk before this. */
  sulksUntil: number;
  readonly life: LifeProgress;
}

/** How far the party has gone into someone's own story. */
export interface LifeProgress {
  /** The keys of its `asks` that have been put. */
  readonly asked: string[];
  /** Which of its `replies` the party gave, on what day, and whether it has heard what came of that. */
  reply: { readonly key: string; readonly day: number; isFollowedUp: boolean } | null;
}

/** What someone answered to "Who told you?". */
export interface TracedLink {
  readonly who: string;
  readonly how: Way;
  /** A person's id or `PARTY`. Absent when they had it at first hand. */
  readonly from?: string;
  /** When and where they came by it. */
  readonly since: number;
  readonly town: string;
}

/** A witness who will find their tongue again. */
export interface Fright {
  readonly who: string;
  readonly fact: string;
  readonly until: number;
}

export interface TalkState {
  current: Conversation | null;
  /** Ids of those who were within reach after the last command. */
  near: string[];
  /** Nobody hails the party before this. */
  quietUntil: number;
  /** By person. */
  readonly dealings: Record<string, Dealings>;
  /** By fact, in the order that they were asked. */
  readonly traced: Record<string, TracedLink[]>;
  frights: Fright[];
  /** The last day on which a witness was sworn, or 0. */
  swornOn: number;
}

export function firstTalkState(): TalkState {
  return { current: null, near: [], quietUntil: 0, dealings: {}, traced: {}, frights: [], swornOn: 0 };
}

export function noDealings(): Dealings {
  const news = { day: 0, count: 0 };
  const life = { asked: [], reply: null };
  return { raised: [], tried: {}, told: [], lied: [], withholds: false, sells: false, news, sulksUntil: 0, life };
}

/** Puts an id at the end of a list that holds the newest `most`, each once. */
export function note(ids: string[], id: string, most: number): void {
  if (ids.includes(id)) ids.splice(ids.indexOf(id), 1);
  if (ids.push(id) > most) ids.shift();
}
