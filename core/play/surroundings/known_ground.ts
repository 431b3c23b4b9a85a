/** The ground as the party would plan a walk over it. */
import type { Point, Rect } from "../../math/grid.ts";
import type { Terrain } from "../../math/path.ts";
import { maskHas } from "../../math/sight.ts";
import { fullSpan, isOpen, terrainFor } from "../../rules/footing.ts";
import type { Board } from "../../rules/scene.ts";
import { perilsOf } from "../delve/hazards.ts";
import { floorUnderfoot } from "../delve/state.ts";
import { seenOf } from "../delve/view.ts";
import { type Game, heroOf } from "../game.ts";
import { knownTraps } from "../traps/view.ts";
import { remembered } from "./memory.ts";

/** How many steps out of its way a walk goes rather than tread on one dangerous tile. */
const DANGER_STEPS = 200;

export interface KnownGround {
  readonly board: Board;
  /** For the hero. */
  readonly terrain: Terrain;
  readonly isKnown: (x: number, y: number) => boolean;
}

function knownDangers(game: Game, traps: readonly Point[]): Point[] {
  const here = floorUnderfoot(game);
  return [...traps, ...here ? seenOf(game, perilsOf(game, here).flatMap(({ tiles }) => tiles)) : []];
}

/** Under the ground it is the whole floor, and whatever has not been seen is wall. On the surface it is `area`. */
export function knownGround(game: Game, area: Rect, traps = knownTraps(game)): KnownGround {
  const { content, ground } = game;
  const [here, hero] = [floorUnderfoot(game), heroOf(game)];
  const { x, y, width, height } = here?.floor ?? area;
  const bounds = { x, y, width, height };
  const memory = here && remembered(game, bounds);
  const isKnown = (x: number, y: number) => !memory || maskHas(memory, x, y);
  const wall = here && content.fixtures.get(here.dungeon.wall);
  const board: Board = !here ? ground : {
    passageAt: (x, y) => isKnown(x, y) ? ground.passageAt(x, y) : "blocked",
    isOpaque: (x, y) => !isKnown(x, y) || ground.isOpaque(x, y),
    fixtureAt: (x, y) => isKnown(x, y) ? ground.fixtureAt(x, y) : wall,
  };
  const plain = terrainFor({ content, board, creatures: [] }, hero, bounds);
  const dangers = knownDangers(game, traps);
  const span = fullSpan(game, hero);
  function cost(x: number, y: number): number {
    const step = plain.cost(x, y);
    const treads = (tile: Point) => tile.x >= x && tile.x < x + span && tile.y >= y && tile.y < y + span;
    return isOpen(step) && dangers.some(treads) ? step + DANGER_STEPS : step;
  }
  return { board, terrain: dangers.length > 0 ? { ...plain, cost } : plain, isKnown };
}
