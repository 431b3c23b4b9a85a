/** How a talk begins, goes on and ends. */
import type { Situation } from "../../society/dialogue/definitions.ts";
import { introduce } from "../../society/people/acquaintance.ts";
import { release, sendAlong } from "../../society/people/detours.ts";
import { whereIs } from "../../society/people/whereabouts.ts";
import { MINUTE } from "../../world/clock.ts";
import { advance } from "../advance.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { openTopics, ranked } from "./agenda.ts";
import type { Neighbour } from "./nearby.ts";
import { type Ending, noDealings } from "./state.ts";
import { type Sitting, sittingOf, type Topic } from "./topic.ts";
import { remark, speak } from "./voice.ts";

const EXCHANGE_SECONDS = 20;
/** How long someone stands waiting for the party to say something. */
const PATIENCE = 5 * MINUTE;
const LAST_WORDS: Readonly<Record<Ending, Situation>> = {
  left: "farewell",
  exhausted: "exhausted",
  fed_up: "fed_up",
  interrupted: "interrupted",
};

export function end(sitting: Sitting, reason: Ending): void {
  const { game, person, talk } = sitting;
  speak(sitting, LAST_WORDS[reason]);
  talk.ended = reason;
  if (whereIs(game, person).activity === "talking") release(game, person);
  report(game, { type: "talk_ended", who: person.id, reason });
}

function passTime({ game, person, talk }: Sitting, at = whereIs(game, person).at): void {
  sendAlong(game, person, [at], "talking", EXCHANGE_SECONDS + PATIENCE);
  advance(game, EXCHANGE_SECONDS);
  talk.spokeAt = game.state.clock;
}

export function leave(game: Game): void {
  const sitting = sittingOf(game);
  if (sitting && !sitting.talk.ended) end(sitting, "left");
  game.state.talk.current = null;
}

export function begin(game: Game, { person, body }: Neighbour): void {
  const { talk: state, clock } = game.state;
  leave(game);
  const first = !Object.hasOwn(state.dealings, person.id);
  const past = state.dealings[person.id] ??= noDealings();
  const talk = state.current = { person: person.id, transcript: [], closed: [], tells: 0, spokeAt: clock, ended: null };
  const sitting = { game, person, talk, past };
  introduce(game, person);
  report(game, { type: "talk_began", who: person.id, first });
  speak(sitting, first ? "greet" : "greet_again");
  passTime(sitting, body.at);
}

export function raise(sitting: Sitting, topic: Topic): void {
  remark(sitting, "party", topic.prompt);
  if (topic.answer(() => false) !== "again") sitting.talk.closed.push(topic.id);
  report(sitting.game, { type: "topic_raised", who: sitting.person.id, kind: topic.kind });
  passTime(sitting);
  if (ranked(sitting, openTopics(sitting)).length === 0) end(sitting, "exhausted");
}

/** Ends a talk that the last command has broken off, and puts away one that has been over for a moment. */
export function keepUp(game: Game, near: readonly Neighbour[]): void {
  const sitting = sittingOf(game);
  if (!sitting) return;
  if (game.state.fight || !near.some(({ person }) => person === sitting.person)) leave(game);
}
