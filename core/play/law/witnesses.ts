/** Who would see or hear what the party does. */
import { type Body, distance, type Point } from "../../math/grid.ts";
import { checkTest, passivePerception } from "../../rules/checks.ts";
import { type Creature, isUp } from "../../rules/creature.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { canSee, type Scene } from "../../rules/scene.ts";
import { audibility } from "../../society/hearing.ts";
import type { Person } from "../../society/people/person.ts";
import { isAsleep, isSenseless, whereIs } from "../../society/people/whereabouts.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { isLit } from "../sky/air.ts";
import { boardOf } from "../surroundings/board.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { isAbout } from "../townsfolk/bodies.ts";

/** How far off someone can tell who is doing what. */
export const NOTICE_TILES = { light: 12, dark: 4 };
/** What is done within so many tiles of someone is that much harder to hide from them. */
const UNDER_THE_NOSE = { tiles: 2, dc: 3 };
const PASSIVE_STEALTH = 10;

/** A townsperson in a scene. */
export interface Onlooker {
  readonly person: Person;
  readonly body: Creature;
  readonly asleep: boolean;
}

/** Whether someone who is awake on one tile could tell who is on another. */
export function makesOut(game: Game, from: Body, to: Body): boolean {
  const tiles = distance(from, to);
  return tiles <= NOTICE_TILES.light && canSee(boardOf(game), from, to) &&
    (tiles <= NOTICE_TILES.dark || isLit(game, to));
}

function isAwake(game: Game, person: Person): boolean {
  return !isAsleep(whereIs(game, person));
}

/** Someone who is awake picks out a sneaking party only from close by, or with a passive Perception above its Stealth. */
export function spotsParty(game: Game, body: Creature): boolean {
  const hero = heroOf(game);
  if (!makesOut(game, body.at, hero.at)) return false;
  if (!game.state.sneaking || distance(body.at, hero.at) <= UNDER_THE_NOSE.tiles) return true;
  const scene = { content: game.content, board: game.ground, creatures: [...partyOf(game), body], fight: null };
  return passivePerception(scene, body) > PASSIVE_STEALTH + checkTest(scene, hero, "stealth").bonus.total;
}

/** Those who are on their feet, in their beds, or lying where an earlier fight left them. */
export function onlookersIn(game: Game, { creatures }: Pick<Scene, "creatures">): Onlooker[] {
  return creatures.flatMap((body) => {
    const person = game.census.person(body.id);
    if (!person || !isUp(body)) return [];
    return [{ person, body, asleep: body.side === "neutral" && !isAwake(game, person) }];
  });
}

/** Sight runs both ways, so the party can always see them too. */
export function watchersOf(game: Game, scene: Scene, doer: Creature): Onlooker[] {
  return onlookersIn(game, scene).filter(({ body, asleep }) => !asleep && makesOut(game, body.at, doer.at));
}

/** What a check must reach to hide something from a watcher. */
export function vigilanceOf(scene: Scene, { body }: Onlooker, doer: Creature): number {
  return passivePerception(scene, body) + (distance(body.at, doer.at) <= UNDER_THE_NOSE.tiles ? UNDER_THE_NOSE.dc : 0);
}

/** With how much of the sound reaches each, from 0 to 1. */
export function hearersOf(game: Game, scene: Scene, at: Point, reach: number): (Onlooker & { loudness: number })[] {
  return onlookersIn(game, scene).flatMap((one) => {
    const loudness = audibility(game.ground, at, one.body.at, reach);
    return loudness > 0 && !isSenseless(whereIs(game, one.person)) ? [{ ...one, loudness }] : [];
  });
}

export function isWithinTiles(game: Game, { body }: Onlooker, tiles: number): boolean {
  const { at } = heroOf(game);
  return isAbout(game, body) && distance(at, body.at) <= tiles && canSee(game.ground, at, body.at);
}

/** The refusal is the same for someone far off as for nobody, so that it tells nothing. */
export function personNear(game: Game, id: string, tiles: number): Onlooker | Refusal {
  const found = onlookersIn(game, sceneOf(game)).find((one) => one.person.id === id && isWithinTiles(game, one, tiles));
  return found ?? refuse("You are not near enough.");
}
