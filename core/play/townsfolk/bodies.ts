/** Townspeople as the creatures of a scene. */
import { nearestTile, type Point, type Rect, tilesOf } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Look } from "../../rules/content.ts";
import { type Creature, makeCreature } from "../../rules/creature.ts";
import { canSee } from "../../rules/scene.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { knownAs } from "../../society/people/acquaintance.ts";
import { peopleIn } from "../../society/people/crowd.ts";
import { isDisturbed, sendAlong } from "../../society/people/detours.ts";
import type { Person } from "../../society/people/person.ts";
import { isAsleep, whereIs } from "../../society/people/whereabouts.ts";
import { SURFACE } from "../../world/place.ts";
import { WORLD_SPAN } from "../../world/scale.ts";
import type { Game } from "../game.ts";

/** How far someone will go to stand clear of a body, or of a tree on their road. */
const ASIDE_TILES = 4;
const ASIDE_SECONDS = 30;

/** The creature of a townsperson. It is not in the state until it is kept. */
export function embody(game: Game, person: Person, { x, y }: Point): Creature {
  return makeCreature(game.content, {
    id: person.id,
    name: knownAs(game, person),
    group: person.id,
    side: "neutral",
    build: { kind: "template", template: entry(game.content.trades, person.trade).template },
    at: { x, y, level: SURFACE, span: 1 },
  });
}

/** Those who are going about their day in an area. Each stands aside for `others`, and for those before them. */
export function townspeopleIn(game: Game, area: Rect, others: readonly Creature[]): Creature[] {
  const { ground, state } = game;
  const present = peopleIn(game, area).filter(({ person }) => !Object.hasOwn(state.creatures, person.id));
  if (present.length === 0) return [];
  const keyOf = ({ x, y }: Point) => y * WORLD_SPAN + x;
  const taken = new Set(others.flatMap(({ at }) => tilesOf(at).map(keyOf)));
  const isFree = (tile: Point) => !taken.has(keyOf(tile)) && ground.passageAt(tile.x, tile.y) !== "blocked";
  const creatures: Creature[] = [];
  // Those who stand still are placed first, so that a passer-by never shifts them.
  for (const walks of [false, true]) {
    for (const { person, at, walking } of present) {
      if (walking !== walks) continue;
      const tile = isFree(at) ? at : nearestTile(at, ASIDE_TILES, (tile) => isFree(tile) && canSee(ground, at, tile));
      if (!tile) continue;
      taken.add(keyOf(tile));
      creatures.push(embody(game, person, tile));
    }
  }
  return creatures;
}

/** Whether a creature is a townsperson going about their day, rather than one that a fight has made part of the state. */
export function isAbout({ census, state }: Game, { id }: Creature): boolean {
  return !Object.hasOwn(state.creatures, id) && census.person(id) !== undefined;
}

/** Someone who was standing where the hero steps takes the hero's place for a moment. Anyone else just stands aside. */
export function changePlaces(game: Game, { id }: Creature, vacated: Point): void {
  const person = game.census.person(id)!;
  const presence = whereIs(game, person);
  if (presence.walking || isAsleep(presence) || isDisturbed(game, id)) return;
  sendAlong(game, person, [vacated], presence.activity, ASIDE_SECONDS);
}

/** A townsperson looks like their species, whatever they fight as. */
export function lookOf(game: Game, { id, build }: Creature): Look {
  const person = game.census.person(id);
  if (!person) return sheetOf(game.content, build).look;
  const { icon, colour } = entry(game.content.species, person.species);
  return { icon, colour };
}
