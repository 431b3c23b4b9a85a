/**
 * The black over all that has never been seen. It depends on the chart alone, and is whole at the very edge of an unknown
 * tile, so that nothing shows of what lies behind a wall.
 */
import { STEPS } from "../../../core/math/grid.ts";
import { smoothstep } from "../../../core/math/scalar.ts";
import { eachInner } from "../paint/ground/terrain/field.ts";
import { type Chart, Charted } from "./chart.ts";

/** Texels across one tile. */
export const SHROUD_GRAIN = 6;
/** Tiles from the unknown over which the black lifts. */
const LIFT = [0.5 / SHROUD_GRAIN, 0.5] as const;
/** Tiles from the floor over which a wall's top sinks into the dark, and how far it sinks. */
const WALL_TOP = { from: 0.3, to: 1.2, dark: 1 };
const BLACK = 0xff000000;

/** From a point of a tile, measured from its middle, to the nearest of the neighbours that have their bit set. */
function gapTo(neighbours: number, x: number, y: number): number {
  const gap = (offset: number): number => Math.max(0, Math.abs(offset) - 0.5);
  return Math.min(
    ...STEPS.map((step, bit) => neighbours >> bit & 1 ? Math.hypot(gap(step.x - x), gap(step.y - y)) : Infinity),
  );
}

/** `open` is left out for a tile that is no wall. */
function texelsOf(unknown: number, open: number | undefined): Uint32Array {
  return new Uint32Array(SHROUD_GRAIN * SHROUD_GRAIN).map((_, at) => {
    const x = (at % SHROUD_GRAIN + 0.5) / SHROUD_GRAIN - 0.5;
    const y = (Math.floor(at / SHROUD_GRAIN) + 0.5) / SHROUD_GRAIN - 0.5;
    const sunk = open === undefined ? 0 : WALL_TOP.dark * smoothstep(WALL_TOP.from, WALL_TOP.to, gapTo(open, x, y));
    return Math.round(255 * (1 - smoothstep(...LIFT, gapTo(unknown, x, y)) * (1 - sunk))) << 24;
  });
}

/** By the neighbourhood, of which there are a few thousand at the very most. */
const patterns = new Map<number, Uint32Array>();

/** Black pixels of more or less opacity, row by row over the chart. */
export function shroudOf(chart: Chart): Uint32Array<ArrayBuffer> {
  const { tiles, width } = chart;
  const stride = width * SHROUD_GRAIN;
  const pixels = new Uint32Array(tiles.length * SHROUD_GRAIN * SHROUD_GRAIN).fill(BLACK);
  eachInner(chart, (at) => {
    if (tiles[at] === Charted.Unknown) return;
    let [unknown, open] = [0, 0];
    STEPS.forEach(({ x, y }, bit) => {
      const beside = tiles[at + y * width + x];
      if (beside === Charted.Unknown) unknown |= 1 << bit;
      else if (beside !== Charted.Wall) open |= 1 << bit;
    });
    const isWall = tiles[at] === Charted.Wall;
    const key = isWall ? 1 << 16 | open << 8 | unknown : unknown;
    let texels = patterns.get(key);
    if (!texels) patterns.set(key, texels = texelsOf(unknown, isWall ? open : undefined));
    const corner = (Math.floor(at / width) * stride + at % width) * SHROUD_GRAIN;
    for (let row = 0, from = 0; row < SHROUD_GRAIN; row++) {
      for (let column = 0; column < SHROUD_GRAIN; column++) pixels[corner + row * stride + column] = texels[from++]!;
    }
  });
  return pixels;
}
