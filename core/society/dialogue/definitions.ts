import type { Outcome } from "../outcome.ts";
import type { Mood } from "../people/minds.ts";
import type { Access, Fit, Temper, Trust } from "../people/person.ts";
import type { SocialPredicate } from "../predicate.ts";

/** Any line may hold these: the speaker's given name, full name, trade and town, and the hero's name and species. */
export const COMMON_SLOTS = ["me", "name", "trade", "town", "hero", "species"] as const;

/** When a line is wanted, with the further slots that it may hold. `other` is someone's name, and `fact` a sentence. */
export const SITUATIONS = {
  /** At a first meeting. */
  greet: [],
  greet_again: [],
  /** As the party comes near. */
  hail: [],
  /** On finding the party, having been told of a good turn that it did. */
  hail_praise: [],
  /** They will not talk at all. */
  refuse: [],
  /** The four ends of a talk: the party leaves, nothing is left to say, they have had enough, something breaks in. */
  farewell: [],
  exhausted: [],
  fed_up: [],
  interrupted: [],
  /** Asked about their work, about what they want, and about the town. */
  work: [],
  want: [],
  town: [],
  /** They tell a fact: that they perceived, that `other` told them, or that they have always known. */
  tell_seen: ["fact"],
  tell_heard: ["fact", "other"],
  tell_known: ["fact"],
  no_news: [],
  /** Asked for work, they point to the board, or to `other`. The party takes work of theirs. */
  no_job: [],
  job_elsewhere: ["other"],
  job_taken: [],
  /** They know, and will not say. */
  withhold: [],
  dont_know: [],
  /** They do not know, but `other` might. */
  refer: ["other"],
  /** Asked about `other`, whom they love, know or dislike. */
  fond_of: ["other"],
  know_of: ["other"],
  dislike: ["other"],
  /** Asked the way. `way` is a point of the compass. */
  directions: ["place", "way"],
  /** The party has told them something. */
  believe: [],
  doubt: [],
  knew_it: [],
  /** Faced with evidence against them. */
  admit: [],
  deny: [],
  /** The party has tried to win them over. */
  won_over: [],
  unmoved: [],
  /** They hold a deed against the party, or praise it for one. */
  accuse: ["fact"],
  praise: ["fact"],
  /** The party's victim charges it with the deed, greets it thereafter, and accepts its amends. */
  accuse_victim: ["fact"],
  greet_victim: [],
  appeased: [],
  /** In passing, of a deed that the party has answered for. */
  bygones: [],
  /** Asked "who told you?". */
  source_other: ["other"],
  source_self: [],
  /** A witness gives in, or does not. */
  talked_round: [],
  paid: [],
  frightened: [],
  sworn: [],
  defiant: [],
  /** To `other`, and overheard: with news, without, and in answer to each. */
  gossip: ["fact", "other"],
  gossip_reply: ["other"],
  small_talk: ["other"],
  small_reply: ["other"],
  /** Called out, on seeing a theft, a trespasser or a fight. */
  cry_thief: [],
  cry_out: [],
  cry_fight: [],
  /** The watch stops the party, and lets it go. */
  arrest: ["fine"],
  fine_paid: [],
  /** The answer to a `prompt` of its own. */
  topic: [],
} as const;

export type Situation = keyof typeof SITUATIONS;

/** These are said in the thick of something that the law is settling, which a line's grants and outcomes would upset. */
export const WORDS_ONLY: readonly Situation[] = ["cry_thief", "cry_out", "cry_fight", "arrest", "fine_paid"];

/** These are never cued with a subject, so a group `about` one would never be spoken. */
export const SUBJECTLESS: readonly Situation[] = [
  ...WORDS_ONLY,
  "greet",
  "greet_again",
  "greet_victim",
  "hail",
  "hail_praise",
  "refuse",
  "farewell",
  "exhausted",
  "fed_up",
  "interrupted",
  "work",
  "town",
  "no_news",
  "no_job",
  "job_elsewhere",
  "job_taken",
  "withhold",
  "directions",
  "won_over",
  "topic",
];

/** In these a voice's line may hold `{words}`: what anyone of that trade, town, want or secret would say. */
export const FRAMED: readonly Situation[] = ["work", "town", "want", "admit"];

/** Lines that share their tags. An empty list of tags is no limit. */
/** What an authored person says in these takes their liberty for granted, unless it is marked for the cell. */
export const CIRCUMSTANTIAL: readonly Situation[] = [
  "greet",
  "greet_again",
  "hail",
  "farewell",
  "fed_up",
  "work",
  "topic",
  "small_talk",
  "small_reply",
  "gossip",
  "gossip_reply",
];

export interface DialogueDef extends Fit {
  readonly id: string;
  readonly situation: Situation;
  /** The authored person whose lines these are. */
  readonly speaker?: string;
  readonly access: readonly Access[];
  /** The least that it takes. */
  readonly trust: Trust;
  readonly moods: readonly Mood[];
  readonly tempers: readonly Temper[];
  /** The id of the fact, person or want that is being spoken of. */
  readonly about?: string;
  /** For a `topic`: what the party says to raise it. */
  readonly prompt?: string;
  readonly when?: SocialPredicate;
  /** Whether its `speaker` says it while taken up as well, or only then. Left out, see `CIRCUMSTANTIAL`. */
  readonly cell?: "too" | "only";
  readonly once: boolean;
  /** Whether the speaker knows it to be false. */
  readonly lie: boolean;
  /** Ids of facts that the hearer is told. The speaker must know them. */
  readonly grants: readonly string[];
  readonly outcomes: readonly Outcome[];
  /** One is spoken. */
  readonly lines: readonly string[];
}

export type LinesBySituation = Readonly<Partial<Record<Situation, readonly string[]>>>;

/** One way of speaking, which a townsperson keeps for good. */
export interface VoiceDef extends Fit {
  readonly id: string;
  /** It is for someone who has this temper, and none of `never`. */
  readonly temper: Temper;
  readonly never: readonly Temper[];
  readonly lines: LinesBySituation;
  /** By trade, the whole of what they say of their work. */
  readonly work: Readonly<Record<string, string>>;
  /** In a mood, these take the place of `lines`. */
  readonly moods: Readonly<Partial<Record<Mood, LinesBySituation>>>;
}
