/** How a talk begins, goes on and ends. */
import type { Point } from "../../math/grid.ts";
import type { Situation } from "../../society/dialogue/definitions.ts";
import { lifeOf } from "../../society/dialogue/lives.ts";
import { dealVoice } from "../../society/dialogue/voices.ts";
import { isHearsay, type Known } from "../../society/knowledge/beliefs.ts";
import { introduce, isNamed } from "../../society/people/acquaintance.ts";
import { release, sendAlong } from "../../society/people/detours.ts";
import { stir, stressOf } from "../../society/people/minds.ts";
import { type Person, shortName } from "../../society/people/person.ts";
import { isAtLarge, whereIs } from "../../society/people/whereabouts.ts";
import { PARTY } from "../../society/society.ts";
import { isSettled } from "../../society/standing.ts";
import { HOUR, MINUTE } from "../../world/clock.ts";
import { advance } from "../advance.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { accessOf } from "../townsfolk/trust.ts";
import { deedsHeldBy, hasMet, isMisdeed, isOldAcquaintance } from "./accounts.ts";
import { openTopics, ranked } from "./agenda.ts";
import { rollAttempt } from "./attempts.ts";
import { tellsOf } from "./looks.ts";
import type { Neighbour } from "./nearby.ts";
import { type Conversation, type Ending, noDealings, note } from "./state.ts";
import { type Sitting, sittingOf, type Topic, type TopicKind } from "./topic.ts";
import { wrongsOf } from "./topics/amends.ts";
import { followUp } from "./topics/life.ts";
import { impart, inTheirWords, noteTold, remark, speak } from "./voice.ts";

const EXCHANGE_SECONDS = 20;
/** How long someone stands waiting for the party to say something. */
const PATIENCE = 5 * MINUTE;
const SULK = 3 * HOUR;
/** The stress of being asked one more thing. */
const WEAR = { talkative: 1, usual: 2, prickly: 3 };
/** How many deeds someone opens with. */
const MOST_AIRED = 2;
const MOST_RAISED = 60;
/** Past this many attempts on one person, the oldest that was about some fact may be made again. */
const MOST_TRIED = 200;
/** These do not wear on someone. An author says what a topic of theirs does. */
const WELCOME: readonly TopicKind[] = ["read", "authored", "life", "job"];
const LAST_WORDS: Readonly<Record<Ending, Situation>> = {
  left: "farewell",
  exhausted: "exhausted",
  fed_up: "fed_up",
  interrupted: "interrupted",
};

function end(sitting: Sitting, reason: Ending, inSilence = false): void {
  const { game, person, talk, past } = sitting;
  if (!inSilence) speak(sitting, LAST_WORDS[reason]);
  talk.ended = reason;
  talk.spokeAt = game.state.clock;
  if (reason === "fed_up") past.sulksUntil = game.state.clock + SULK;
  if (whereIs(game, person).activity === "talking") release(game, person);
  report(game, { type: "talk_ended", who: person.id, reason });
}

/** Holds them where they stand for the length of an exchange, and a while after. */
function passTime({ game, person, talk }: Sitting, at: Point): void {
  sendAlong(game, person, [at], "talking", EXCHANGE_SECONDS + PATIENCE);
  advance(game, EXCHANGE_SECONDS);
  talk.spokeAt = game.state.clock;
}

function showTells(sitting: Sitting): void {
  const { game, person, talk } = sitting;
  const tells = tellsOf(game, person);
  for (const text of tells.slice(talk.tells)) {
    remark(sitting, "aside", text);
    report(game, { type: "tell_shown", who: person.id, text });
  }
  talk.tells = Math.max(talk.tells, tells.length);
}

/** Only those who were there, and the nosy, bring up what the party has answered for. */
function mentionBygones(sitting: Sitting, settled: readonly Known[]): void {
  const known = settled.find(({ belief }) => !isHearsay(belief) || sitting.person.personality.includes("nosy"));
  if (!known) return;
  speak(sitting, "bygones", { about: known.fact.kind });
  for (const { fact } of settled) noteTold(sitting, fact);
}

function greet(sitting: Sitting, first: boolean): void {
  const isHostile = accessOf(sitting.game, sitting.person) === "hostile";
  if (isHostile || !followUp(sitting)) speak(sitting, first ? "greet" : "greet_again");
}

/** What they have heard of the party takes the place of a greeting, unless an author has given them their own. */
function open(sitting: Sitting, first: boolean): void {
  const { game, person, past } = sitting;
  // A boast is not given back as news. A confession is still held against the party.
  const unaired = deedsHeldBy(game, person).filter(({ fact, belief }) =>
    !past.told.includes(fact.id) && (belief.from !== PARTY || isMisdeed(game, fact))
  );
  // The law's being satisfied is no comfort to a victim.
  const isOver = ({ fact }: Known) => isSettled(game, fact) && fact.whom !== person.id;
  const deeds = unaired.filter((known) => !isOver(known)).slice(0, MOST_AIRED);
  if (wrongsOf(sitting).length > 0) {
    if (deeds.length === 0) speak(sitting, "greet_victim");
  } else if (deeds.length === 0 || person.tier === 1) greet(sitting, first);
  for (const known of deeds) {
    const charge = known.fact.whom === person.id ? "accuse_victim" : "accuse";
    const fact = inTheirWords(sitting, known);
    const said = speak(sitting, isMisdeed(game, known.fact) ? charge : "praise", {
      about: known.fact.kind,
      slots: { fact },
    });
    impart(sitting, known.fact, said.includes(fact));
  }
  if (deeds.length === 0) mentionBygones(sitting, unaired);
}

/** Takes leave if the talk is still going, and puts it away. */
export function leaveTalk(game: Game): void {
  const sitting = sittingOf(game);
  if (sitting && !sitting.talk.ended) end(sitting, "left");
  game.state.talk.current = null;
}

export function beginTalk(game: Game, { person, body }: Neighbour): void {
  const { talk: state, clock } = game.state;
  leaveTalk(game);
  const first = !hasMet(game, person.id);
  const past = state.dealings[person.id] ??= noDealings();
  const talk: Conversation = {
    person: person.id,
    transcript: [],
    closed: [],
    evaded: [],
    shown: [],
    tells: tellsOf(game, person).length,
    spokeAt: clock,
    ended: null,
  };
  state.current = talk;
  const sitting = { game, person, talk, past };
  const wasNamed = isNamed(game, person.id);
  introduce(game, person);
  dealVoice(game, person);
  report(game, { type: "talk_began", who: person.id, first: first && !isOldAcquaintance(game, person) });
  const look = first && lifeOf(game, person)?.look;
  if (look) remark(sitting, "aside", look);
  open(sitting, first);
  if (!wasNamed && !talk.transcript.some(({ text }) => text.includes(shortName(person)))) {
    remark(sitting, "aside", `Their name is ${person.name}.`);
  }
  passTime(sitting, body.at);
  if (!isAtLarge(game, person.id)) end(sitting, "interrupted");
  else if (accessOf(game, person) === "hostile" && openTopics(sitting).length === 0) end(sitting, "fed_up");
}

function wearOn({ personality }: Person): number {
  const isPrickly = personality.includes("close") || personality.includes("sour");
  return WEAR[personality.includes("talkative") ? "talkative" : isPrickly ? "prickly" : "usual"];
}

/** Returns whether its check succeeded, if one was rolled. */
function putTo(sitting: Sitting, topic: Topic): boolean | undefined {
  const { talk, past } = sitting;
  const { id, purpose = id, prompt, words = prompt, attempt } = topic;
  let passed: boolean | undefined;
  function roll(): boolean {
    const result = rollAttempt(sitting, attempt!);
    remark(sitting, "aside", result.text);
    return passed = result.passed;
  }
  if (words !== null) remark(sitting, "party", words);
  note(past.raised, id, MOST_RAISED);
  const outcome = topic.answer(roll);
  if (outcome !== "again") talk.closed.push(id);
  if (outcome === "evaded") talk.evaded.push(id);
  if (attempt) past.tried[purpose] = passed ?? false;
  for (const old of Object.keys(past.tried).filter((key) => key.includes(" ")).slice(0, -MOST_TRIED)) {
    delete past.tried[old];
  }
  return passed;
}

/** Topics run out only with the last of those on show, so that going through "Ask about" never ends a talk. */
export function raise(sitting: Sitting, topic: Topic): void {
  const { game, person } = sitting;
  const wasHostile = accessOf(game, person) === "hostile";
  const { at } = whereIs(game, person);
  sitting.talk.shown = ranked(sitting, openTopics(sitting)).map(({ id }) => id);
  const passed = putTo(sitting, topic);
  if (!WELCOME.includes(topic.kind)) stir(game, person, { stress: wearOn(person) });
  report(game, { type: "topic_raised", who: person.id, kind: topic.kind, fact: topic.fact, passed });
  passTime(sitting, at);
  if (!isAtLarge(game, person.id)) return end(sitting, "interrupted");
  showTells(sitting);
  const isHostile = accessOf(game, person) === "hostile";
  const left = ranked(sitting, openTopics(sitting));
  const isOverwrought = stressOf(game, person) >= person.tolerance;
  if (isOverwrought || isHostile && (!wasHostile || left.length === 0)) end(sitting, "fed_up");
  else if (topic.rank > 0 && left.length === 0) end(sitting, "exhausted");
}

/** Whether foes are in sight, or the watch has stopped the party. */
function isTroubled({ state }: Game): boolean {
  return state.sighted.length > 0 || state.law.arrest !== null;
}

/** Ends a talk that the last command has broken off, and puts away one that is over once the party moves on. */
export function keepUp(game: Game, near: readonly Neighbour[]): void {
  const { state } = game;
  const sitting = sittingOf(game);
  if (!sitting) return void (state.talk.current = null);
  const { person, talk } = sitting;
  const isNear = near.some((one) => one.person.id === person.id);
  const idle = state.clock - talk.spokeAt;
  if (!talk.ended) {
    const isTalking = whereIs(game, person).activity === "talking";
    if (state.fight) end(sitting, "interrupted");
    else if (idle >= PATIENCE) end(sitting, "left", true);
    else if (!isTalking || isTroubled(game)) {
      return end(sitting, "interrupted");
    } else if (!isNear) end(sitting, "left");
    else return;
  } else if (idle === 0 && !state.fight) return;
  state.talk.current = null;
}
