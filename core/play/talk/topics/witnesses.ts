/** Dealing with someone who puts a deed down to the party: finding their source, and stopping their mouth. */
import { capitalised } from "../../../rules/words.ts";
import type { Situation } from "../../../society/dialogue/definitions.ts";
import { beliefOf, hush, learn } from "../../../society/knowledge/beliefs.ts";
import { defOf, factsWithRole } from "../../../society/knowledge/catalogue.ts";
import type { Fact, FactRole, Hush } from "../../../society/knowledge/fact.ts";
import { factTopic } from "../../../society/knowledge/words.ts";
import { introduce } from "../../../society/people/acquaintance.ts";
import { stir } from "../../../society/people/minds.ts";
import { PARTY } from "../../../society/society.ts";
import { isSettled, shiftStanding } from "../../../society/standing.ts";
import { calendar, DAY } from "../../../world/clock.ts";
import type { Game } from "../../game.ts";
import { commitDeed } from "../../law/deeds.ts";
import { withKnack } from "../../party/knacks.ts";
import { report } from "../../report.ts";
import { townAt } from "../../townsfolk/occasions.ts";
import { isDeed, isMisdeed, partyVoice, trace, tracedChain } from "../accounts.ts";
import type { Attempt } from "../attempts.ts";
import { RANKS, type Sitting, type Topic } from "../topic.ts";
import { noteTold, speak } from "../voice.ts";

const DCS = { doubting: 13, paid: 9, frightened: 11 };
/** The ill repute in a deed that adds 1 to the DC of hushing it up. */
const GRAVITY_PER_DC = 15;
const VICTIM = 4;
const LEAST_BRIBE = 5;
const FRIGHT_DAYS = 3;
const FRIGHTENED = { stress: 25, regard: -10 };
const UNSHAKEN = { stress: 8 };
/** How far the party's side of a talk carries. */
const EARSHOT_TILES = 4;
const GIVING_IN: Readonly<Record<Hush, Situation>> = {
  doubting: "talked_round",
  paid: "paid",
  frightened: "frightened",
  sworn: "sworn",
};

/** What the party has just said is itself a deed, which they know of, and anyone in earshot. */
export function offend(sitting: Sitting, role: FactRole, whom?: string): void {
  const { game, person } = sitting;
  const deed = commitDeed(game, { role, whom, spoken: true, noise: EARSHOT_TILES });
  if (!deed) return;
  learn(game, person.id, deed, "saw", townAt(game));
  noteTold(sitting, deed);
}

/** A threat or a bribe that works is not talked of, and marks the party's alignment all the same. */
function stain({ game, person }: Sitting, role: FactRole, fact: Fact): void {
  const [def] = factsWithRole(game.content, role);
  if (def) shiftStanding(game, `${role} ${person.id} ${fact.matter}`, { law: def.law, good: def.good });
}

function silence(sitting: Sitting, fact: Fact, reason: Hush): void {
  const { game, person } = sitting;
  hush(game, person.id, fact, reason);
  speak(sitting, GIVING_IN[reason], { about: fact.kind });
  report(game, { type: "witness_hushed", who: person.id, fact: fact.id, hush: reason });
}

function defy(sitting: Sitting, fact: Fact, offence?: FactRole): void {
  speak(sitting, offence ? "defiant" : "unmoved", { about: fact.kind });
  if (offence) offend(sitting, offence, sitting.person.id);
  else stir(sitting.game, sitting.person, UNSHAKEN);
}

type Means = Pick<Topic, "prompt" | "attempt" | "cost" | "refused" | "answer">;

function attemptOn({ game, person }: Sitting, fact: Fact, attempt: Attempt): Attempt {
  const terms = [
    { label: "The gravity of it", value: Math.floor(-defOf(game, fact).reputation / GRAVITY_PER_DC) },
    { label: "It was done to them", value: fact.whom === person.id ? VICTIM : 0 },
  ];
  return { ...attempt, terms };
}

function talkRound(sitting: Sitting, fact: Fact): Means {
  return {
    prompt: "You have it wrong. Think again.",
    attempt: attemptOn(sitting, fact, { approach: "charm", base: DCS.doubting }),
    answer: (roll) => roll() ? silence(sitting, fact, "doubting") : defy(sitting, fact),
  };
}

/** It costs half of what the law would take. */
function pay(sitting: Sitting, fact: Fact): Means {
  const { game, game: { state } } = sitting;
  const cost = Math.max(LEAST_BRIBE, Math.ceil((defOf(game, fact).fine + (fact.worth ?? 0)) / 2));
  const stake = "Refused, you keep the money, and they will tell of the bribe";
  return {
    prompt: "What would it cost for you to forget it?",
    attempt: attemptOn(sitting, fact, { approach: "bribe", base: DCS.paid, stake }),
    cost,
    refused: state.fangs < cost ? "You cannot afford it." : undefined,
    answer(roll): void {
      if (!roll()) return defy(sitting, fact, "bribe");
      state.fangs -= cost;
      stain(sitting, "bribe", fact);
      silence(sitting, fact, "paid");
    },
  };
}

function frighten(sitting: Sitting, fact: Fact): Means {
  const { game, person } = sitting;
  const stake = `Fright lasts ${FRIGHT_DAYS} days, or for good in the timid. Defied, they will tell of the threat`;
  return {
    prompt: "Say one word of it, and you will be sorry.",
    attempt: attemptOn(sitting, fact, { approach: "press", base: DCS.frightened, stake }),
    answer(roll): void {
      if (!roll()) return defy(sitting, fact, "threat");
      stain(sitting, "threat", fact);
      silence(sitting, fact, "frightened");
      stir(game, person, FRIGHTENED);
      if (person.personality.includes("timid")) return;
      game.state.talk.frights.push({ who: person.id, fact: fact.id, until: game.state.clock + FRIGHT_DAYS * DAY });
    },
  };
}

function swear(sitting: Sitting, fact: Fact): Means {
  const { talk, clock } = sitting.game.state;
  const { day } = calendar(clock);
  return {
    prompt: "Swear on the Covenant that this goes no further.",
    refused: talk.swornOn === day ? "You have bound one oath today." : undefined,
    answer(): void {
      talk.swornOn = day;
      silence(sitting, fact, "sworn");
    },
  };
}

/** Fright wears off, and leaves someone ready to speak of it to the party's face again. */
export function easeFrights(game: Game): void {
  const { talk, clock, society } = game.state;
  if (talk.frights.length === 0 || talk.frights[0]!.until > clock) return;
  for (const { who, fact: id } of talk.frights.filter(({ until }) => until <= clock)) {
    const [fact, told] = [society.news[id]?.fact, talk.dealings[who]?.told ?? []];
    if (fact && beliefOf(game, who, fact)?.hush === "frightened") hush(game, who, fact, undefined);
    if (told.includes(id)) told.splice(told.indexOf(id), 1);
  }
  talk.frights = talk.frights.filter(({ until }) => until > clock);
}

function nameSource(sitting: Sitting, fact: Fact): void {
  const { game, person } = sitting;
  const belief = beliefOf(game, person.id, fact);
  if (!belief) return void speak(sitting, "dont_know");
  const source = game.census.person(belief.from ?? "");
  if (source) introduce(game, source);
  if (belief.from === PARTY) speak(sitting, "source_other", { bare: "You told me so yourself.", isBare: true });
  else speak(sitting, source ? "source_other" : "source_self", { about: fact.kind, slots: { other: source?.name } });
  trace(game, person, fact);
}

/** The deeds that they have spoken of, or that someone else has said that they did. The latest is first. */
function deedsAired({ game, person, past }: Sitting): Fact[] {
  const { talk: { traced }, society: { news } } = game.state;
  const named = Object.keys(traced).filter((id) => traced[id]!.some(({ from }) => from === person.id));
  return [...new Set([...named, ...past.told])].flatMap((id) => news[id]?.fact ?? []).filter(isDeed).reverse();
}

export function witnessTopics(sitting: Sitting): Topic[] {
  const { game, person } = sitting;
  const aired = deedsAired(sitting);
  const subjectOf = (fact: Fact) => capitalised(factTopic(game, fact, partyVoice(game, fact)));
  const untraced = aired.filter(({ id }) => !tracedChain(game, id).some(({ who }) => who === person.id));
  const loose = aired.filter((fact) =>
    fact.who === PARTY && isMisdeed(game, fact) && !isSettled(game, fact) &&
    !game.state.society.news[fact.id]!.beliefs[person.id]?.hush
  ).sort((a, b) => defOf(game, a).reputation - defOf(game, b).reputation);
  const means = { ...withKnack(game, "oath_binding") && { swear }, round: talkRound, pay, frighten };
  // Only one deed's topics are on show, since they read alike for every deed.
  const foremost = loose[0] ?? untraced.find((fact) => !isSettled(game, fact));
  const common = (fact: Fact, rank: number) => ({ fact, subject: subjectOf(fact), rank: fact === foremost ? rank : 0 });
  return [
    ...loose.flatMap((fact) =>
      Object.entries(means).map(([way, make]): Topic => {
        const { answer, ...offer } = make(sitting, fact);
        return {
          id: `${way} ${fact.id}`,
          kind: "hush",
          ...common(fact, RANKS.hush),
          ...offer,
          // The party cannot know that they have forgotten.
          answer: (roll) => beliefOf(game, person.id, fact) ? answer(roll) : void speak(sitting, "dont_know"),
        };
      })
    ),
    ...untraced.map((fact): Topic => ({
      id: `source ${fact.id}`,
      kind: "source",
      prompt: "Who told you?",
      ...common(fact, RANKS.source),
      answer: () => nameSource(sitting, fact),
    })),
  ];
}
