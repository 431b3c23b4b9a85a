/** What a trail is, and what breaks one. */
import { distance, type Point } from "../../math/grid.ts";
import { lerp } from "../../math/scalar.ts";
import { Surface } from "../../world/tiles/chunk.ts";
import type { Ground } from "../../world/ground/ground.ts";
import type { Game } from "../game.ts";
import { weathered } from "../sky/weathering.ts";

const WATER: readonly Surface[] = [Surface.DeepWater, Surface.ShallowWater, Surface.Ford];

/** Scent on one tile. */
export interface Print extends Point {
  /** When its maker was last there. */
  readonly time: number;
}

/** Some of the way that one creature went. */
export interface Trail {
  /** The id of whoever left it, or `PARTY`. */
  readonly by: string;
  /** The id of the person whose scent they were wearing. */
  readonly guise?: string;
  /** For a foe, its entry in `npc_templates`. */
  readonly template?: string;
  /** How many times faster than usual it fades. */
  readonly fade?: number;
  /** Oldest first, each beside the one before. */
  readonly prints: readonly Print[];
}

export function readsAs({ by, guise }: Pick<Trail, "by" | "guise">): string {
  return guise ?? by;
}

/** How old a print smells, in seconds. */
export function staleness(game: Game, print: Print, { fade = 1 }: Pick<Trail, "fade">): number {
  return weathered(game, print, print.time) * fade;
}

export function isWet(ground: Ground, { x, y }: Point): boolean {
  return WATER.includes(ground.surfaceAt(x, y));
}

/** The tiles of a straight line, without its start. */
export function lineTo(from: Point, to: Point): Point[] {
  const steps = distance(from, to);
  return Array.from({ length: steps }, (_, i) => ({
    x: Math.round(lerp(from.x, to.x, (i + 1) / steps)),
    y: Math.round(lerp(from.y, to.y, (i + 1) / steps)),
  }));
}

/** Prints on some tiles at an even pace, the last of them at `until`. */
export function printsOn(tiles: readonly Point[], since: number, until: number): Print[] {
  return tiles.map(({ x, y }, i) => ({ x, y, time: Math.round(lerp(since, until, (i + 1) / tiles.length)) }));
}

/** Carries some prints on in a straight line to a tile, or freshens the last if it is there. */
export function tread(prints: Print[], { x, y }: Point, time: number): void {
  const last = prints.at(-1);
  const gap = last ? distance(last, { x, y }) : 1;
  if (gap === 0) prints.pop();
  prints.push(...last && gap > 1 ? printsOn(lineTo(last, { x, y }), last.time, time) : [{ x, y, time }]);
}
