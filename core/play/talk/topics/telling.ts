/** The party passes a fact on, or makes one up. */
import { capitalised } from "../../../rules/words.ts";
import { beliefOf, hush, isHearsay, knowledgeOf, type Known, learn, tell } from "../../../society/knowledge/beliefs.ts";
import { defOf, isCommonplace } from "../../../society/knowledge/catalogue.ts";
import { blaming, type Fact } from "../../../society/knowledge/fact.ts";
import { fullest, subjectsOf } from "../../../society/knowledge/subjects.ts";
import { factText, factTopic } from "../../../society/knowledge/words.ts";
import { stir } from "../../../society/people/minds.ts";
import type { Person } from "../../../society/people/person.ts";
import { PARTY } from "../../../society/society.ts";
import { DAY } from "../../../world/clock.ts";
import { scepticism } from "../../story/parts.ts";
import { townAt } from "../../townsfolk/occasions.ts";
import { trustOf } from "../../townsfolk/trust.ts";
import { isDeed, isMisdeed } from "../accounts.ts";
import { RANKS, type Sitting, type Topic } from "../topic.ts";
import { remark, speak } from "../voice.ts";
import { offend } from "./witnesses.ts";

const DCS = { pass_on: 8, lie: 13 };
/** For this long, having cleared a lair is among the first things that the party thinks to say. */
const BOAST_SECONDS = 2 * DAY;
const FIRST_HAND = -3;
const ALREADY_BLAMED = 4;
/** Anyone likes to be brought news that matters. */
const BROUGHT_NEWS = { regard: 3 };
/** How many of the latest deeds can be lied about, and how many of the people last heard of can be blamed. */
const MOST = { deeds: 4, scapegoats: 10 };

/** What is no secret and says nothing of anyone, such as the way to a place, is taken on trust. */
function isHarmless({ game }: Sitting, fact: Fact): boolean {
  return !isDeed(fact) && fact.who === undefined && defOf(game, fact).secrecy === "surface";
}

function convince(sitting: Sitting, fact: Fact): void {
  const { game, person } = sitting;
  const isNews = tell(game, PARTY, person.id, fact, { town: townAt(game), trust: trustOf(game, person) });
  speak(sitting, isNews ? "believe" : "doubt", { about: fact.kind });
  if (isNews && !isHarmless(sitting, fact)) stir(game, person, BROUGHT_NEWS);
}

function passOn(sitting: Sitting, { fact, belief }: Known): Topic {
  const { game, person } = sitting;
  const terms = [{ label: "You have it at first hand", value: isHearsay(belief) ? 0 : FIRST_HAND }];
  const attempt = {
    approach: "convince",
    base: DCS.pass_on,
    terms,
    scepticism: scepticism(game, person, fact),
  } as const;
  // The party has the dust of the place on it.
  const isBoast = defOf(game, fact).role === "clearing";
  const isFresh = isBoast && game.state.clock - belief.since < BOAST_SECONDS &&
    beliefOf(game, person.id, fact)?.from !== PARTY;
  const isFree = isBoast || isHarmless(sitting, fact);
  const isConfession = fact.who === PARTY && isMisdeed(game, fact);
  return {
    id: `pass ${fact.id}`,
    kind: "pass_on",
    prompt: factText(game, fact, { party: "I", roads: belief.roads }),
    rank: isFresh ? RANKS.boast : 0,
    fact,
    attempt: isFree ? undefined : isConfession ? { ...attempt, stake: "This is a confession" } : attempt,
    answer(roll): void {
      if (beliefOf(game, person.id, fact)) speak(sitting, "knew_it", { about: fact.kind });
      else if (isFree || roll()) convince(sitting, fact);
      else speak(sitting, "doubt", { about: fact.kind });
    },
  };
}

/** Someone who takes a lie for the truth stops repeating the accounts that they had by hearsay. */
function tellLie(sitting: Sitting, lie: Fact, roads: number, roll: () => boolean): void {
  const { game, person } = sitting;
  const others = knowledgeOf(game, person.id)
    .filter(({ fact }) => fact.matter === lie.matter && fact.who !== undefined && fact.who !== lie.who);
  const knowsBetter = others.some(({ belief }) => !isHearsay(belief));
  learn(game, PARTY, lie, "invented", townAt(game), undefined, roads);
  if (beliefOf(game, person.id, lie)) return void speak(sitting, "knew_it", { about: lie.kind });
  if (!knowsBetter && roll()) {
    convince(sitting, lie);
    for (const { fact, belief } of others) if (!belief.hush) hush(game, person.id, fact, "doubting");
    return;
  }
  speak(sitting, "doubt", { about: lie.kind });
  remark(sitting, "aside", knowsBetter ? "They were there, and know it for a lie." : "They know it for a lie.");
  offend(sitting, "slander", lie.who);
}

function lieTopic(sitting: Sitting, { fact: deed, belief }: Known, scapegoat: Person): Topic {
  const { game, person, past } = sitting;
  const lie = blaming(deed, scapegoat.id);
  const terms = [
    { label: "They say it was you", value: past.told.includes(blaming(deed, PARTY).id) ? ALREADY_BLAMED : 0 },
  ];
  const stake = "Caught, it is slander. Anyone who saw it done will know better, whatever you roll";
  return {
    id: `lie ${lie.id}`,
    purpose: `lie ${deed.matter}`,
    kind: "lie",
    prompt: `It was ${scapegoat.name}.`,
    subject: capitalised(factTopic(game, deed, belief)),
    rank: 0,
    fact: lie,
    attempt: { approach: "deceive", base: DCS.lie, terms, scepticism: scepticism(game, person, lie), stake },
    answer: (roll) => tellLie(sitting, lie, belief.roads, roll),
  };
}

function lies(sitting: Sitting, known: readonly Known[]): Topic[] {
  const { game, person } = sitting;
  const misdeeds = known.filter(({ fact }) => isMisdeed(game, fact));
  const deeds = [...Map.groupBy(misdeeds, ({ fact }) => fact.matter).values()].slice(0, MOST.deeds).map(fullest);
  const named = game.state.society.named.toReversed().flatMap((id) => game.census.person(id) ?? []);
  return deeds.flatMap((deed) => {
    const { whom, town: scene = deed.belief.town } = subjectsOf(game, deed);
    return named.filter(({ id, town }) =>
      town === scene && id !== person.id && id !== whom &&
      (beliefOf(game, PARTY, blaming(deed.fact, id))?.how ?? "invented") === "invented"
    ).slice(0, MOST.scapegoats).map((scapegoat) => lieTopic(sitting, deed, scapegoat));
  });
}

/** What is about the hearer is put to them as a confrontation, if at all. */
export function tellings(sitting: Sitting, known: readonly Known[]): Topic[] {
  const { game, person, past } = sitting;
  const worthTelling = known.filter(({ fact, belief }) =>
    belief.how !== "invented" && belief.from !== person.id && subjectsOf(game, { fact, belief }).who !== person.id &&
    !isCommonplace(defOf(game, fact)) && !past.told.includes(fact.id)
  );
  return [...worthTelling.map((one) => passOn(sitting, one)), ...lies(sitting, known)];
}
