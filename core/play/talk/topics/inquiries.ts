/** Asking after the people, places and rumours that the party has heard of. */
import type { Situation } from "../../../society/dialogue/definitions.ts";
import { knowledgeOf, type Known } from "../../../society/knowledge/beliefs.ts";
import { contradict, defOf, isCommonplace } from "../../../society/knowledge/catalogue.ts";
import type { Fact } from "../../../society/knowledge/fact.ts";
import { fullest, mentions, subjectsOf } from "../../../society/knowledge/subjects.ts";
import { factTopic } from "../../../society/knowledge/words.ts";
import type { Person, Tie } from "../../../society/people/person.ts";
import { PARTY } from "../../../society/society.ts";
import { DAY } from "../../../world/clock.ts";
import type { Game } from "../../game.ts";
import { townAt } from "../../townsfolk/occasions.ts";
import { isDeed } from "../accounts.ts";
import { accuses, isAgainst, isNewToParty, knowledgeIn, wouldTell } from "../disclosure.ts";
import { type Answered, RANKS, type Sitting, type Topic } from "../topic.ts";
import { impart, relate, speak, withhold } from "../voice.ts";
import { pointTo } from "./directions.ts";
import { type IsApt, refer, referOnDeed } from "./referral.ts";

/** How many facts make one answer. */
const MOST_FACTS = 2;

/** What they know to the point. What is against them, they do not own to knowing. */
function aptIn(sitting: Sitting, isApt: IsApt): Known[] {
  return knowledgeIn(sitting).filter((known) =>
    isApt(known) && !isAgainst(sitting.game, known.fact, sitting.person.id)
  );
}

/** Tells what is news to the party, or owns to keeping it back. With none, they answer `otherwise`. */
function tellNew(sitting: Sitting, apt: readonly Known[], otherwise?: () => Answered): Answered {
  const fresh = apt.filter((known) => isNewToParty(sitting.game, known));
  if (fresh.length === 0) return otherwise?.();
  const willing = fresh.filter((known) => wouldTell(sitting, known));
  if (willing.length === 0) return withhold(sitting);
  for (const known of willing.slice(0, MOST_FACTS)) relate(sitting, known);
}

function askingAbout(subject: string): Pick<Topic, "prompt" | "words" | "rank"> {
  return { prompt: `Ask about ${subject}`, words: `What do you know about ${subject}?`, rank: 0 };
}

function feelingFor({ kind, trust }: Tie): Situation {
  return kind === "rival" ? "dislike" : trust === "surface" ? "know_of" : "fond_of";
}

function answerOnPerson(sitting: Sitting, other: Person): Answered {
  const { game, person } = sitting;
  const isApt = (known: Known) => mentions(game, known, other.id);
  const apt = aptIn(sitting, isApt);
  const tie = person.ties.find((one) => one.with === other.id);
  if (!tie && apt.length === 0) return refer(sitting, isApt, other.id, other.id);
  speak(sitting, tie ? feelingFor(tie) : "know_of", { about: other.id, slots: { other: other.name } });
  // Who someone is goes without saying, and leaves room for what is worth it.
  for (const known of apt) {
    if (isCommonplace(defOf(game, known.fact)) && wouldTell(sitting, known)) impart(sitting, known.fact);
  }
  return tellNew(sitting, apt.filter(({ fact }) => !isCommonplace(defOf(game, fact))));
}

function personTopic(sitting: Sitting, other: Person): Topic {
  const answer = () => answerOnPerson(sitting, other);
  return { id: `person ${other.id}`, kind: "person", ...askingAbout(other.name), answer };
}

function placeTopic(sitting: Sitting, site: string): Topic[] {
  const place = sitting.game.census.towns.get(site) ?? sitting.game.world.sites.find(({ id }) => id === site);
  if (!place || site === townAt(sitting.game)) return [];
  const isApt = (known: Known) => {
    const subjects = subjectsOf(sitting.game, known);
    return subjects.site === site || subjects.town === site && known.fact.who === undefined;
  };
  const answer = () => {
    const apt = aptIn(sitting, isApt);
    // Anyone can point the way to a town.
    if (apt.length === 0 && !sitting.game.census.towns.has(site)) return refer(sitting, isApt);
    return tellNew(sitting, apt, () => pointTo(sitting, place.name, place));
  };
  return [{ id: `place ${site}`, kind: "place", ...askingAbout(place.name), answer }];
}

/** Whether one fact bears on another: it is an account of the same deed, gainsays it, or is lore of the same person. */
function bearsOn(game: Game, a: Fact, b: Fact): boolean {
  if (a.matter === b.matter || contradict(game, a, b)) return true;
  return !defOf(game, a).role && !defOf(game, b).role && a.who !== undefined && a.who === b.who;
}

function answerOnRumour(sitting: Sitting, rumour: Known): Answered {
  const { game, past } = sitting;
  const isApt = ({ fact }: Known) => bearsOn(game, fact, rumour.fact);
  const apt = aptIn(sitting, isApt);
  if (apt.length === 0) {
    return isDeed(rumour.fact)
      ? referOnDeed(sitting, rumour)
      : refer(sitting, isApt, rumour.fact.kind, rumour.belief.from);
  }
  return tellNew(sitting, apt, () => {
    const same = apt.find((known) => wouldTell(sitting, known));
    if (!same) return withhold(sitting);
    if (past.told.includes(same.fact.id) || same.belief.from === PARTY) speak(sitting, "knew_it");
    else relate(sitting, same);
  });
}

function rumourTopic(sitting: Sitting, rumour: Known): Topic {
  const { fact, belief } = rumour;
  const asking = askingAbout(factTopic(sitting.game, fact, belief));
  return { id: `rumour ${fact.matter}`, kind: "rumour", ...asking, answer: () => answerOnRumour(sitting, rumour) };
}

/** The id of the topic that a fact would be followed up by. */
function followUp(game: Game, known: Known): string {
  const { who, site } = subjectsOf(game, known);
  if (isCommonplace(defOf(game, known.fact))) return `person ${who}`;
  return site === undefined ? `rumour ${known.fact.matter}` : `place ${site}`;
}

/** What the party has always known, and secrets, it does not think to put to just anyone. */
function isKeptClose(game: Game, { fact, belief }: Known): boolean {
  const { role, secrecy } = defOf(game, fact);
  return belief.how === "background" || role === "secret" || secrecy === "secret";
}

/** Whether it is worth asking others about: a site, a deed, or something of someone's beyond who they are. */
function isLead(game: Game, fact: Fact): boolean {
  const def = defOf(game, fact);
  return def.role === "site" || fact.time !== undefined || !isCommonplace(def) && (fact.who ?? def.town) !== undefined;
}

/** The ids of the topics for what the party has just learnt from anyone else, the newest first. */
function pressing({ game, person, past }: Sitting, known: readonly Known[]): string[] {
  const fresh = known.filter(({ fact, belief }) =>
    game.state.clock - belief.since < DAY && belief.from !== person.id && !past.told.includes(fact.id) &&
    belief.how !== "did" && subjectsOf(game, { fact, belief }).who !== person.id &&
    (belief.how === "overheard" || isLead(game, fact))
  ).filter((one) => !isKeptClose(game, one) || mentions(game, one, person.id));
  return [...new Set(fresh.map((one) => followUp(game, one)))].slice(0, RANKS.justLearnt.length);
}

/** What the party knows, the newest first. */
export function partyKnowledge(game: Game): Known[] {
  return knowledgeOf(game, PARTY).reverse().sort((a, b) => b.belief.since - a.belief.since);
}

export function inquiries(sitting: Sitting, partyKnows: readonly Known[]): Topic[] {
  const { game, person } = sitting;
  const { society, discovered } = game.state;
  const known = partyKnows.filter(({ belief }) => belief.how !== "invented");
  const people = society.named.toReversed().flatMap((id) => id !== person.id && game.census.person(id) || []);
  const sites = new Set([...known.flatMap((one) => subjectsOf(game, one).site ?? []), ...discovered]);
  const rumours = known.filter((one) => followUp(game, one).startsWith("rumour") && !accuses(game, one, person.id));
  const urgent = pressing(sitting, known);
  return [
    ...people.map((other) => personTopic(sitting, other)),
    ...[...sites].flatMap((site) => placeTopic(sitting, site)),
    ...[...Map.groupBy(rumours, ({ fact }) => fact.matter).values()].map((accounts) =>
      rumourTopic(sitting, fullest(accounts))
    ),
  ].map((topic) => ({ ...topic, rank: RANKS.justLearnt[urgent.indexOf(topic.id)] ?? 0 }));
}
