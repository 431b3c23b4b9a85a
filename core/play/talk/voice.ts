/** The other side of a talk: lines spoken, and facts told. */
import { chooseLine, isFrame, type Line, unvoicedLine } from "../../society/dialogue/choose.ts";
import type { Situation } from "../../society/dialogue/definitions.ts";
import { beliefOf, isHearsay, type Known, roadsIn, tell } from "../../society/knowledge/beliefs.ts";
import type { Fact } from "../../society/knowledge/fact.ts";
import { factText, type Slots } from "../../society/knowledge/words.ts";
import { introduce, titleOf } from "../../society/people/acquaintance.ts";
import { isAtLarge } from "../../society/people/whereabouts.ts";
import { PARTY } from "../../society/society.ts";
import { withKnack } from "../party/knacks.ts";
import { report } from "../report.ts";
import { townAt } from "../townsfolk/occasions.ts";
import { cueFor, followThrough, utter, wordsFor } from "../townsfolk/speech.ts";
import { trustOf } from "../townsfolk/trust.ts";
import { isDeed, trace } from "./accounts.ts";
import { type Falsehood, note, type Remark } from "./state.ts";
import type { Sitting } from "./topic.ts";

const MOST_REMARKS = 24;
const MOST_TOLD = 40;

/** For when no pack has a line that fits. Any other situation can pass in silence. */
const BARE_WORDS: Partial<Record<Situation, string>> = {
  greet: "I am {name}.",
  greet_again: "Yes?",
  work: "It is a living.",
  town: "It is a town like any other.",
  tell_seen: "{fact}",
  tell_heard: "{fact} I had it from {other}.",
  tell_known: "{fact}",
  no_news: "I have no news.",
  no_job: "Try the notice board.",
  job_elsewhere: "Ask {other}.",
  job_taken: "Good.",
  withhold: "I would rather not say.",
  dont_know: "I do not know.",
  refer: "Ask {other}.",
  fond_of: "I am fond of {other}.",
  know_of: "I know {other}.",
  dislike: "I do not care for {other}.",
  directions: "{place} is {way} of here.",
  believe: "I believe you.",
  doubt: "I doubt that.",
  knew_it: "I knew that.",
  admit: "It is true.",
  deny: "That is not so.",
  won_over: "I like you.",
  unmoved: "Save your breath.",
  accuse: "{fact}",
  praise: "{fact}",
  accuse_victim: "{fact}",
  greet_victim: "I have not forgotten.",
  appeased: "Then we are square.",
  source_other: "I had it from {other}.",
  source_self: "Nobody had to tell me.",
  talked_round: "Perhaps I was mistaken.",
  paid: "I know nothing.",
  frightened: "I will say nothing.",
  sworn: "I swear it.",
  defiant: "I will say what I like.",
};

export interface Delivery {
  /** The id of the fact's entry, person or want that is being spoken of. */
  readonly about?: string;
  readonly slots?: Slots;
  /** In place of the usual bare words. */
  readonly bare?: string;
  /** Whether to use those even if a line fits. */
  readonly isBare?: boolean;
  readonly confronted?: boolean;
  /** What is wrong with it, whatever the line. */
  readonly falsehood?: Falsehood;
}

export function remark({ talk: { transcript } }: Sitting, by: Remark["by"], text: string, smells?: Falsehood): void {
  if (transcript.push({ by, text, ...smells && { smells } }) > MOST_REMARKS) transcript.shift();
}

/** The party now knows that they hold a fact. */
export function noteTold({ past }: Sitting, { id }: Fact): void {
  note(past.told, id, MOST_TOLD);
}

/** Tells the party a fact. Unless it was `spoken` in so many words, the transcript says what was learnt. */
export function impart(sitting: Sitting, fact: Fact, spoken = false): void {
  const { game, person } = sitting;
  if (!beliefOf(game, person.id, fact)) return;
  const isNew = !beliefOf(game, PARTY, fact);
  tell(game, person.id, PARTY, fact, { town: townAt(game), trust: trustOf(game, person) });
  const belief = beliefOf(game, PARTY, fact);
  if (!belief) return;
  noteTold(sitting, fact);
  if (isNew && !spoken) remark(sitting, "learnt", factText(game, fact, { roads: belief.roads }));
}

/** Speaks a line that has been chosen, or with none the bare words. Returns what was said: nothing, if they have gone. */
export function deliver(sitting: Sitting, situation: Situation, chosen?: Line, delivery: Delivery = {}): string {
  const { game, person, past } = sitting;
  if (!isAtLarge(game, person.id)) return "";
  const { about, slots, bare = BARE_WORDS[situation], confronted = false, falsehood } = delivery;
  const cue = cueFor(game, person, situation, about);
  const frame = chosen && isFrame(chosen) ? chosen : undefined;
  // A frame only colours the line within it, which is the one that may lie, grant or have outcomes.
  const line = frame ? unvoicedLine(cue) : chosen;
  const words = line ? utter(game, cue, line, slots).text : wordsFor(game, cue, bare ?? "", slots);
  const text = frame ? utter(game, cue, frame, { ...slots, words }).text : words;
  if (!text) return text;
  const smells = withKnack(game, "nose_for_lies") && (line?.def.lie ? "lie" : falsehood);
  if (smells) past.withholds = true;
  remark(sitting, "them", text, smells);
  report(game, { type: "line_spoken", who: person.id, text, situation, group: line?.def.id, confronted, smells });
  if (line) {
    followThrough(game, cue, line, (fact) => {
      if (line.def.lie) note(past.lied, fact.id, MOST_TOLD);
      impart(sitting, fact);
    });
  }
  return text;
}

export function speak(sitting: Sitting, situation: Situation, delivery: Delivery = {}): string {
  const cue = cueFor(sitting.game, sitting.person, situation, delivery.about);
  return deliver(sitting, situation, delivery.isBare ? undefined : chooseLine(cue), delivery);
}

/** They say words that are theirs alone. */
export function speakOwn(sitting: Sitting, situation: Situation, words: string): void {
  speak(sitting, situation, { bare: words, isBare: true });
}

/** They know, and will not say. */
export function withhold(sitting: Sitting): "evaded" {
  speak(sitting, "withhold", { falsehood: "withheld" });
  sitting.past.withholds = true;
  return "evaded";
}

/** A fact as they would put it. A victim does not speak of themselves by name. */
export function inTheirWords({ game, person }: Sitting, { fact, belief }: Known): string {
  const roads = belief.how === "background" ? 0 : roadsIn(townAt(game), belief);
  // Someone who was there has lost no detail by travelling.
  const text = factText(game, fact, { aloud: true, teller: person.id, roads: isHearsay(belief) ? roads : 0 });
  if (!isDeed(fact) || fact.whom !== person.id) return text;
  // A place may be theirs by description, as a pocket is.
  const title = titleOf(game, person).toLowerCase();
  return [`an ${title}'s`, `a ${title}'s`].reduce((words, theirs) => words.replaceAll(theirs, "my"), text)
    .replaceAll(`${person.name}'s`, "my").replaceAll(person.name, "me");
}

/** They tell a fact, and say how they came by it. */
export function relate(sitting: Sitting, known: Known): void {
  const { game, person } = sitting;
  const { fact, belief } = known;
  const source = game.census.person(belief.from ?? "");
  const words = inTheirWords(sitting, known);
  const isWitnessed = ["saw", "heard", "smelled", "examined"].includes(belief.how);
  const situation = source ? "tell_heard" : isWitnessed ? "tell_seen" : "tell_known";
  const said = speak(sitting, situation, { about: fact.kind, slots: { fact: words, other: source?.name } });
  impart(sitting, fact, said.includes(words));
  if (!source || !said.includes(source.name)) return;
  introduce(game, source);
  if (isDeed(fact)) trace(game, person, fact);
}
