/** The one loop that moves every triangle and every authored person, watched or not. */
import { motivationOf, patternOf } from "../../society/people/parts.ts";
import type { Person } from "../../society/people/person.ts";
import { isSo, type Occasion } from "../../society/predicate.ts";
import { hasPassed, isActive, type Stage, stageKey } from "../../society/story.ts";
import { HOUR } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { hasEnded } from "../scenes/endings.ts";
import { occasionIn } from "../townsfolk/occasions.ts";
import { pursue } from "./motives.ts";
import { applyOutcomes } from "./outcomes.ts";

/** What the story does to someone's town does not depend on where the party is. */
function occasionFor(game: Game, speaker: Person): Occasion {
  return occasionIn(game, speaker.town, speaker);
}

function moveStage(game: Game, occasion: Occasion, plot: string, stage: Stage): void {
  if (hasPassed(game, plot, stage.id) || stage.after !== undefined && !hasPassed(game, plot, stage.after)) return;
  const { clock, story: { due, passed } } = game.state;
  const key = stageKey(plot, stage.id);
  if (due[key] === undefined && !isSo(stage.when, occasion)) return;
  if (stage.unless && isSo(stage.unless, occasion)) return void delete due[key];
  if (clock < (due[key] ??= clock + stage.hours * HOUR)) return;
  delete due[key];
  passed.push(key);
  applyOutcomes(game, occasion, `stage ${key}`, stage.outcomes);
}

/** Only the first that has yet to happen is in hand. */
function moveQueue(game: Game, occasion: Occasion, plot: string, stages: readonly Stage[]): void {
  const next = stages.find(({ id }) => !hasPassed(game, plot, id));
  if (next) moveStage(game, occasion, plot, next);
}

/** A Ghost or a Catalyst begins away, even in a game that was saved before a pack had them. */
export function keepOffstage(game: Game): void {
  const { story: { passed }, society: { away } } = game.state;
  for (const { id, pattern: { type } } of game.content.people.values()) {
    if (type !== "ghost" && type !== "catalyst") continue;
    const plot = `part of ${id}`;
    if (hasPassed(game, plot, "waits") || !game.census.person(id)) continue;
    passed.push(stageKey(plot, "waits"));
    if (!away.includes(id) && !hasPassed(game, plot, "arrives")) away.push(id);
  }
}

function movePerson(game: Game, person: Person): void {
  const { id } = person;
  const occasion = occasionFor(game, person);
  const [pattern, motivation] = [patternOf(game, person), motivationOf(game, person)];
  if (pattern.type === "catalyst") {
    const arrival: Stage = { id: "arrives", when: pattern.arrives, hours: 0, outcomes: [{ type: "arrive", who: id }] };
    moveStage(game, occasion, `part of ${id}`, arrival);
  }
  if (!isActive(game, person)) return;
  if (pattern.type === "catalyst") moveQueue(game, occasion, `chain of ${id}`, pattern.chain);
  if (pattern.type === "system") {
    for (const procedure of pattern.procedures) moveStage(game, occasion, `procedures of ${id}`, procedure);
  }
  if (motivation.type === "handler") moveQueue(game, occasion, `directives of ${id}`, motivation.directives);
  pursue(game, occasion, person);
}

/** An ending says how they all came out, so only a triangle that is written for afterwards goes on. */
export function movePlots(game: Game): void {
  const { content, census, state } = game;
  const isOver = hasEnded(game);
  for (const id of isOver ? [] : content.people.keys()) {
    const person = census.person(id);
    if (person && !state.gone.includes(id)) movePerson(game, person);
  }
  for (const { id, members, stages, outlasts_ending } of content.triangles.values()) {
    const first = census.person(Object.keys(members)[0]!);
    if (!first || isOver && !outlasts_ending) continue;
    const occasion = occasionFor(game, first);
    for (const stage of stages) moveStage(game, occasion, id, stage);
  }
}
