/** Small casts, and ways to go and talk to them. */
import { distance, type Point } from "../../../../core/math/grid.ts";
import type { Game, GameEvent, HeroChoices } from "../../../../core/mod.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { observeTopics } from "../../../../core/play/talk/view.ts";
import { canSee } from "../../../../core/rules/scene.ts";
import { beliefOf, learn } from "../../../../core/society/knowledge/beliefs.ts";
import { type Belief, type Fact, factOf } from "../../../../core/society/knowledge/fact.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { locate } from "../../../../core/society/people/places.ts";
import { whereIs } from "../../../../core/society/people/whereabouts.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { DAY, HOUR } from "../../../../core/world/clock.ts";
import { messages, packOf, unproved } from "../../../content/packs.ts";
import { must, settle, startGame, worldOf } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL } from "../../../support/townsfolk.ts";

/** Someone who stands in the square all day, on a tile beside its middle. */
export function player(id: string, more: object = {}): object {
  const routine = [{ from: "0:00", at: "square", tile: [48, 47], activity: "working" }];
  return { id, name: id, species: "fox", trade: "porter", town: CAPITAL, home: { at: "inn" }, routine, ...more };
}

export function rumour(id: string, more: object = {}): object {
  return { id, category: "Tests", topic: id, text: `It is ${id}.`, ...more };
}

export function stage(files: Record<string, unknown>, choices: Partial<HeroChoices> = {}): Game {
  const loaded = unproved(packOf("play", files, ["base"]));
  return startGame(choices, worldOf(), present(loaded.content, messages(loaded).join("\n")));
}

export function who(game: Game, id: string): Person {
  return present(game.census.person(id));
}

export function fact(game: Game, id: string): Fact {
  return factOf(present(game.content.facts.get(id)));
}

export function belief(game: Game, id: string, knower = PARTY): Belief | undefined {
  return beliefOf(game, knower, fact(game, id));
}

export function findOut(game: Game, id: string, knower = PARTY): readonly GameEvent[] {
  learn(game, knower, fact(game, id), "saw", CAPITAL);
  return settle(game);
}

export function tileIn(game: Game, at: string, ...tile: [number, number]): Point {
  const { settlement, plan } = game.census.folkOf(CAPITAL);
  return present(locate(game.content, settlement, plan, { at, nth: 1, tile }).post);
}

/** A step at a time by the streets, until the goal is in sight and near enough. */
export function walkTo(game: Game, goal: () => Point, near = 0): void {
  for (let steps = 0; steps < 600; steps++) {
    const { at } = heroOf(game);
    if (distance(at, goal()) <= near && canSee(game.ground, at, goal())) return;
    const next = present(game.census.streetsOf(CAPITAL).way(at, goal())[1]);
    must(game, { type: "step", dx: next.x - at.x, dy: next.y - at.y });
  }
  throw new Error("The walk never ended.");
}

export function waitUntil(game: Game, hour: number): void {
  const until = game.state.clock + ((hour * HOUR - game.state.clock % DAY + DAY) % DAY || DAY);
  while (game.state.clock < until) must(game, { type: "wait", until: Math.min(until, game.state.clock + 8 * HOUR) });
}

/** Walks up to someone and holds a talk, saying the things that begin with some words. Returns all that was said. */
export function talkTo(game: Game, id: string, ...openings: string[]): string[] {
  walkTo(game, () => whereIs(game, who(game, id)).at, 1);
  must(game, { type: "talk", person: id });
  for (const opening of openings) {
    const topics = observeTopics(game).flatMap(({ topics }) => topics);
    const topic = topics.find(({ id, prompt }) => id.startsWith(opening) || prompt.startsWith(opening));
    const offered = topics.map(({ prompt }) => prompt).join("\n");
    must(game, { type: "say", topic: present(topic, `"${opening}" is not among:\n${offered}`).id });
  }
  const said = present(game.state.talk.current).transcript.map(({ by, text }) => `${by}: ${text}`);
  must(game, { type: "end_talk" });
  return said;
}

export function logOf(game: Game): string {
  return game.state.log.map(({ text }) => text).join("\n");
}
