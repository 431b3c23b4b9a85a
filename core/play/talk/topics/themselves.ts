/** What can be asked of anyone about their own life, and the ways of getting past their guard. */
import { entry } from "../../../math/table.ts";
import { listed } from "../../../rules/words.ts";
import { type LifeDef, lifeOf } from "../../../society/dialogue/lives.ts";
import { workFact } from "../../../society/knowledge/background.ts";
import type { Known } from "../../../society/knowledge/beliefs.ts";
import { defOf } from "../../../society/knowledge/catalogue.ts";
import { type Mood, moodOf, stir, stressOf } from "../../../society/people/minds.ts";
import type { Motivation, Temper } from "../../../society/people/person.ts";
import { candour } from "../../story/parts.ts";
import { trustOf } from "../../townsfolk/trust.ts";
import { READING } from "../attempts.ts";
import { isAgainst, keptBack } from "../disclosure.ts";
import { type Answered, RANKS, type Sitting, stockRank, type Topic } from "../topic.ts";
import { impart, relate, remark, speak, speakOwn, withhold } from "../voice.ts";

const DCS = { win_over: 11, read: 11, press: 14 };
/** Winning someone over and sizing them up are everyday things, and are never harder than this. */
const EVERYDAY_CEILING = 14;
/** The most stress that an admission leaves, as a share of tolerance. */
const UNBURDENED = 0.4;
const WON = { regard: 25 };
const REBUFFED = { stress: 8, regard: -3 };
const PRESSED = { stress: 20, regard: -15 };
/** How many of other people's secrets a turncoat gives up to be let alone. */
const BETRAYALS = 2;
/** With less stress than this between them and their tolerance, they are near the end of it. */
const SHORT_PATIENCE = 25;
const BAD_MOODS: readonly Mood[] = ["guarded", "anxious", "hostile"];

const TEMPER_WORDS: Readonly<Record<Temper, string>> = {
  talkative: "talkative",
  close: "close-mouthed",
  lawful: "law-abiding",
  greedy: "fond of money",
  timid: "easily frightened",
  bold: "hard to frighten",
  kind: "kind",
  sour: "sour",
  nosy: "nosy",
  dreamy: "apt to believe things",
};
const MOTIVE_WORDS: Readonly<Record<Motivation, string>> = {
  handler: "They are used to managing people.",
  witness: "They notice things, and are afraid of what they notice.",
  turncoat: "Leant on, they would give up anyone.",
  civilian: "They want to be left to get on with things.",
  operator: "They do nothing for nothing.",
  skeptic: "They take nothing on trust.",
};

function work(sitting: Sitting): Topic {
  return {
    id: "work",
    kind: "work",
    prompt: "Tell me about your work.",
    rank: stockRank(sitting, "work", RANKS.work),
    answer(): void {
      const fact = workFact(sitting.game, sitting.person);
      speak(sitting, "work");
      if (fact) impart(sitting, fact, true);
    },
  };
}

/** A life's want gives way to the one that they were made with, once its story has been seen to the end. */
function lifeInHand({ game, person, past }: Sitting): LifeDef | undefined {
  return past.life.reply?.isFollowedUp ? undefined : lifeOf(game, person);
}

function wantOf(sitting: Sitting): string | undefined {
  const { game, person } = sitting;
  return lifeInHand(sitting)?.want ?? (person.want === null ? undefined : entry(game.content.quirks, person.want).text);
}

/** No mood stops the talkative. */
function isReticent({ game, person }: Sitting): boolean {
  const { personality } = person;
  return personality.includes("close") ||
    !personality.includes("talkative") && BAD_MOODS.includes(moodOf(game, person));
}

function want(sitting: Sitting): Topic {
  const { game, person } = sitting;
  return {
    id: "want",
    kind: "want",
    prompt: "What do you want out of life?",
    rank: stockRank(sitting, "want", RANKS.want),
    answer(): Answered {
      if (trustOf(game, person) === "surface" && isReticent(sitting)) {
        speak(sitting, "withhold");
        return "evaded";
      }
      const [life, text] = [lifeInHand(sitting), wantOf(sitting)];
      if (life) return speakOwn(sitting, "want", life.says_want);
      speak(sitting, "want", { about: person.want ?? undefined, bare: text ? `I want ${text}.` : "Nothing much." });
    },
  };
}

function winOver(sitting: Sitting): Topic {
  const { game, person, talk, past } = sitting;
  return {
    id: "win_over",
    kind: "win_over",
    prompt: "Win them over",
    words: null,
    rank: RANKS.win_over,
    attempt: {
      approach: "charm",
      base: DCS.win_over,
      ceiling: EVERYDAY_CEILING,
      stake: "They trust you with more, or think a little less of you",
    },
    answer(roll): void {
      const passed = roll();
      speak(sitting, passed ? "won_over" : "unmoved");
      stir(game, person, passed ? WON : REBUFFED);
      if (!passed) return;
      // What they would not answer is worth asking again.
      for (const id of talk.evaded.splice(0)) {
        for (const ids of [talk.closed, past.raised]) if (ids.includes(id)) ids.splice(ids.indexOf(id), 1);
      }
    },
  };
}

function read(sitting: Sitting): Topic {
  const { game, person, past } = sitting;
  return {
    id: READING,
    kind: "read",
    prompt: "Size them up",
    words: null,
    rank: RANKS.read,
    attempt: {
      approach: "read",
      base: DCS.read,
      ceiling: EVERYDAY_CEILING,
      stake: "You learn their nature, and later DCs with them are lower",
    },
    answer(roll): void {
      if (!roll()) return remark(sitting, "aside", "You can make nothing of them.");
      const [wanted, hides] = [wantOf(sitting), keptBack(sitting).length > 0];
      const notes = [
        person.personality.length > 0 && `They are ${listed(person.personality.map((one) => TEMPER_WORDS[one]))}.`,
        MOTIVE_WORDS[person.motivation],
        wanted && `They want ${wanted}.`,
        hides ? "They are keeping something back." : "They are hiding nothing from you.",
        person.tolerance - stressOf(game, person) < SHORT_PATIENCE && "Their patience is short.",
      ];
      past.withholds = hides;
      remark(sitting, "aside", notes.filter(Boolean).join(" "));
    },
  };
}

/** No pressure breaks an oath or a silence that the story keeps. An authored person's secret takes evidence. */
function looseUnderPressure(sitting: Sitting): Known[] {
  const { game, person } = sitting;
  return keptBack(sitting).filter(({ fact, belief }) =>
    belief.hush !== "sworn" && candour(game, person, fact) !== "shut" &&
    !(person.tier === 1 && defOf(game, fact).secrecy === "secret")
  );
}

/** A turncoat under pressure buys their peace with other people's secrets. Returns whether they had any. */
export function betrayOthers(sitting: Sitting): boolean {
  const { game, person } = sitting;
  if (person.motivation !== "turncoat") return false;
  const others = looseUnderPressure(sitting).filter(({ fact }) => !isAgainst(game, fact, person.id));
  for (const known of others.slice(0, BETRAYALS)) relate(sitting, known);
  return others.length > 0;
}

/** To have owned up is a relief, and leaves someone fit to be asked the rest. */
export function unburden({ game, person }: Sitting): void {
  stir(game, person, { stress: Math.min(0, Math.floor(UNBURDENED * person.tolerance) - stressOf(game, person)) });
}

/** Anyone else gives up what they have kept back, their own secret included, but nothing about those dear to them. */
function crack(sitting: Sitting): "admitted" | void {
  const { person } = sitting;
  if (betrayOthers(sitting)) return;
  const isDear = (id?: string) => person.ties.some((tie) => tie.with === id && tie.trust !== "surface");
  const known = looseUnderPressure(sitting).find(({ fact }) => !isDear(fact.who));
  if (!known) return remark(sitting, "aside", "They are shaken, but what they are keeping back they will not give up.");
  if (known.fact.who !== person.id) return relate(sitting, known);
  speak(sitting, "admit", { about: known.fact.kind });
  impart(sitting, known.fact);
  return "admitted";
}

function press(sitting: Sitting): Topic {
  return {
    id: "press",
    kind: "press",
    prompt: "You are keeping something back. Out with it.",
    rank: RANKS.press,
    attempt: { approach: "press", base: DCS.press, stake: "They will resent it, whether or not it works" },
    answer(roll): void {
      const result = roll() ? crack(sitting) : withhold(sitting);
      stir(sitting.game, sitting.person, PRESSED);
      if (result === "admitted") unburden(sitting);
    },
  };
}

export function ownTopics(sitting: Sitting): Topic[] {
  return [work, want, winOver, read, ...sitting.past.withholds ? [press] : []].map((make) => make(sitting));
}
