/** Which of a town's chats reach the party, how clearly, and what it learns from them. */
import { around, tilesOf } from "../../math/grid.ts";
import { below, mix } from "../../math/hash.ts";
import { entry } from "../../math/table.ts";
import { capitalised, spoken } from "../../rules/words.ts";
import { audibility } from "../../society/hearing.ts";
import { beliefOf, roadsIn, tell } from "../../society/knowledge/beliefs.ts";
import type { Fact } from "../../society/knowledge/fact.ts";
import type { Chat } from "../../society/knowledge/gossip.ts";
import { factText, type Slots } from "../../society/knowledge/words.ts";
import { cladeOf } from "../../society/people/acquaintance.ts";
import { peopleIn } from "../../society/people/crowd.ts";
import { type Person, shortName } from "../../society/people/person.ts";
import { isAsleep, whereIs } from "../../society/people/whereabouts.ts";
import { PARTY } from "../../society/society.ts";
import { HOUR, MINUTE } from "../../world/clock.ts";
import { type Game, heroOf } from "../game.ts";
import { withKnack } from "../party/knacks.ts";
import { report } from "../report.ts";
import { drawConsequences } from "../system.ts";
import { followThrough, utter, wordsFor } from "../townsfolk/speech.ts";
import { speaksWith } from "../townsfolk/trust.ts";
import { factSpoken, openingOf, type Remark, replyTo, SALTS, sceneBetween } from "./exchange.ts";
import { fragmentsOf } from "./fragments.ts";
import { townspeopleInSight, townspersonInSight } from "./sight.ts";

/**
 * By how much heed the party is paying: the tiles that talk carries, and the time between two exchanges that it catches.
 * A day's wait is watched in a few seconds, so it catches very few.
 */
const HEED = {
  passing: { reach: 8, gap: 3 * MINUTE },
  waiting: { reach: 8, gap: 3 * HOUR },
  listening: { reach: 18, gap: 0 },
};
const KEEN_EARS = 1.5;
/** The least audibility for each. */
const CLEAR = { whole: 0.5, fragments: 0.25 };
const MURMUR_GAP = 30 * MINUTE;
/** Two of a clade are alone when nobody of another is within this reach, and then this often speak their own tongue. */
const OWN_TONGUE = { reach: 6, percent: 50 };
const MOST_VOICES = 200;

export type Heed = keyof typeof HEED;

/** The chats of the minute just gone. They never outlast a command, so a save has no need of them. */
const inTheAir = new WeakMap<Game, readonly Chat[]>();

/** This is all that a minute costs, so a party that sleeps or travels through it pays nothing and hears nothing. */
export function noteChats(game: Game, chats: readonly Chat[]): void {
  inTheAir.set(game, chats);
}

/** Nothing, unless a minute has turned since they were last taken. */
export function takeChats(game: Game): readonly Chat[] | undefined {
  const chats = inTheAir.get(game);
  inTheAir.delete(game);
  return chats;
}

function reachOf(game: Game, heed: Heed): number {
  return HEED[heed].reach * (withKnack(game, "keen_ears") ? KEEN_EARS : 1);
}

/** The tiles of open air over which the party catches every word. */
export function earshot(game: Game, heed: Heed): number {
  return Math.floor(reachOf(game, heed) * (1 - CLEAR.whole));
}

function tongueOf(game: Game, { speaker, listener, key }: Chat): string | undefined {
  const { content, ground } = game;
  const clade = cladeOf(game, speaker);
  if (clade !== cladeOf(game, listener) || below(mix(key, SALTS.tongue), 100) >= OWN_TONGUE.percent) return undefined;
  const { at } = whereIs(game, speaker);
  const hasCompany = peopleIn(game, around(at, OWN_TONGUE.reach)).some((other) =>
    cladeOf(game, other.person) !== clade && !isAsleep(other) && audibility(ground, at, other.at, OWN_TONGUE.reach) > 0
  );
  const isCommon = (language: string) => [...content.clades.values()].every((it) => it.languages.includes(language));
  const own = hasCompany ? undefined : entry(content.clades, clade).languages.find((language) => !isCommon(language));
  return own && capitalised(spoken(own));
}

/** Their id, if the party can see them. */
function ifSeen(game: Game, { id }: Person): string | undefined {
  return townspersonInSight(game, id)?.id;
}

function slotsFor(game: Game, { cue, fact }: Remark): Slots {
  const belief = fact && beliefOf(game, cue.speaker.id, fact);
  const roads = !belief || belief.how === "background" ? 0 : roadsIn(cue.town, belief);
  return {
    other: cue.listener && shortName(cue.listener),
    fact: fact && factText(game, fact, { roads, party: "that stranger", aloud: true }),
  };
}

function noteSource({ state: { senses: { voices } } }: Game, { id }: Fact, isSeen: boolean): void {
  if (voices.includes(id)) voices.splice(voices.indexOf(id), 1);
  if (!isSeen && voices.push(id) > MOST_VOICES) voices.shift();
}

function hearWhole(game: Game, remarks: readonly Remark[], tongue: string | undefined): void {
  const seen = townspeopleInSight(game, remarks.map(({ cue }) => cue.speaker.id)).map(({ id }) => id);
  for (const remark of remarks) {
    const speaker = seen.find((id) => id === remark.cue.speaker.id);
    const { text } = utter(game, remark.cue, remark.line, slotsFor(game, remark));
    report(game, { type: "overheard", speaker, text, clarity: "whole", tongue });
  }
  for (const remark of remarks) {
    const { cue, cue: { speaker, town }, line } = remark;
    const catchFact = (fact: Fact) => {
      const isNews = tell(game, speaker.id, PARTY, fact, { town, trust: "surface", how: "overheard" });
      if (isNews) noteSource(game, fact, seen.includes(speaker.id));
    };
    const subject = factSpoken(remark);
    if (subject) catchFact(subject);
    followThrough(game, cue, line, catchFact);
  }
  drawConsequences(game);
}

/** It teaches nothing, and a scene is still there to be heard from nearer. */
function hearInPart(game: Game, chat: Chat, remark: Remark, tongue: string | undefined): void {
  const words = wordsFor(game, remark.cue, remark.line.text, slotsFor(game, remark));
  const text = fragmentsOf(words, mix(chat.key, SALTS.fragments));
  report(game, { type: "overheard", speaker: ifSeen(game, remark.cue.speaker), text, clarity: "fragments", tongue });
}

function hearSound(game: Game, { speaker }: Chat, heed: Heed, tongue?: string): void {
  const { clock, senses } = game.state;
  if (clock < senses.murmurAt + Math.max(MURMUR_GAP, HEED[heed].gap)) return;
  senses.murmurAt = clock;
  const clarity = tongue ? "foreign" : "murmur";
  report(game, { type: "overheard", speaker: ifSeen(game, speaker), text: "…", clarity, tongue });
}

/** The party catches one chat at most: a scene written for its speakers if it can hear it all, and else the clearest. */
export function overhear(game: Game, chats: readonly Chat[], heed: Heed): void {
  if (chats.length === 0) return;
  const { ground, state: { clock, creatures, senses } } = game;
  const [ears, reach] = [tilesOf(heroOf(game).at), reachOf(game, heed)];
  const heard = chats.filter(({ speaker, listener }) => !creatures[speaker.id] && !creatures[listener.id])
    .map((chat) => {
      const { at } = whereIs(game, chat.speaker);
      return { chat, level: Math.max(...ears.map((ear) => audibility(ground, at, ear, reach))) };
    })
    .filter(({ level }) => level > 0).sort((a, b) => b.level - a.level)
    .map((it) => ({ ...it, scene: it.level >= CLEAR.fragments ? sceneBetween(game, it.chat) : undefined }));
  const staged = heard.find(({ level, scene }) => scene && level >= CLEAR.whole);
  const nearest = staged ?? heard[0];
  if (!nearest || !staged && clock < senses.wordsAt + HEED[heed].gap) return;
  const { chat, level, scene } = nearest;
  if (level < CLEAR.fragments) return hearSound(game, chat, heed);
  const tongue = scene ? undefined : tongueOf(game, chat);
  if (tongue && !speaksWith(game, chat.speaker)) return hearSound(game, chat, heed, tongue);
  const opening = scene ?? openingOf(game, chat);
  if (!opening) return;
  senses.wordsAt = clock;
  if (level < CLEAR.whole) return hearInPart(game, chat, opening, tongue);
  const reply = replyTo(game, chat, opening);
  hearWhole(game, reply ? [opening, reply] : [opening], tongue);
}
