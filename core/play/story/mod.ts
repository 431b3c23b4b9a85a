/** Patterns, motivations, triangles and clues, as the game calls on them. */
import type { Learning } from "../../society/knowledge/beliefs.ts";
import { introduce } from "../../society/people/acquaintance.ts";
import { firstImpressionOf, originOf } from "../../society/people/authored.ts";
import { stir } from "../../society/people/minds.ts";
import { PARTY } from "../../society/society.ts";
import type { StoryState } from "../../society/story.ts";
import { DAY, HOUR, MINUTE } from "../../world/clock.ts";
import type { GameEvent } from "../events.ts";
import { type Game, partyOf } from "../game.ts";
import type { System } from "../system.ts";
import { letOnlookersSee, lookAbout, recallBackground } from "./clues.ts";
import { runErrands } from "./errands.ts";
import { reviewArc } from "./friends.ts";
import { closeDay, shiftGaugesAtNews } from "./motives.ts";
import { keepOffstage, movePlots } from "./plots.ts";
import { followTalk } from "./talks.ts";

export type { StoryEvent } from "./events.ts";
export { observeOpening, type Opening } from "./opening.ts";
export type { StoryState };

/** How often the plots are looked over. */
const BEAT = 10 * MINUTE;
const CLOSE_OF_DAY = 17 * HOUR;

function begin(game: Game): void {
  const { content, census, state } = game;
  const origin = originOf({ party: partyOf(game) });
  state.story.begun = true;
  for (const def of content.people.values()) {
    const person = census.person(def.id);
    if (!person) continue;
    const { regard, named } = firstImpressionOf(def, origin);
    if (regard !== 0) stir(game, person, { regard });
    if (named) introduce(game, person);
  }
  recallBackground(game);
  // No passer-by talks over the opening.
  state.talk.quietUntil = state.clock + MINUTE;
}

function onMinute(game: Game): void {
  const { clock, story } = game.state;
  if (story.errands.length > 0) runErrands(game);
  if (clock % BEAT !== 0) return;
  if (clock % DAY === CLOSE_OF_DAY) closeDay(game);
  letOnlookersSee(game);
  movePlots(game);
}

function onLearning(game: Game, learning: Learning): void {
  if (learning.who !== PARTY) return shiftGaugesAtNews(game, learning);
  for (const id of new Set([...game.content.people.keys(), learning.fact.who ?? PARTY])) {
    const person = game.census.person(id);
    if (person?.pattern === "friend") reviewArc(game, person);
  }
}

function onStock(game: Game): void {
  keepOffstage(game);
  if (!game.state.story.begun) begin(game);
  followTalk(game);
  if (!game.state.fight) lookAbout(game);
}

/** Whoever was on their way with something to tell has been overtaken by the ending. */
function onEvent({ state: { story } }: Game, { type }: GameEvent): void {
  if (type === "ending_reached") story.errands.length = 0;
}

export const story: System = { onMinute, onLearning, onEvent, onStock };

export function firstStoryState(): StoryState {
  return { begun: false, arcs: {}, visits: {}, gauges: {}, flipped: [], takenUp: [], due: {}, passed: [], errands: [] };
}
