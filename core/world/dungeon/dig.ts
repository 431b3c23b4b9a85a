/** A floor in the making: a chunk of solid rock, counted from its own corner, and what has been cut out of it. */
import type { Point, Rect } from "../../math/grid.ts";
import type { Surface } from "../tiles/chunk.ts";
import type { FixtureCodes } from "../tiles/fixture_codes.ts";
import { passageOf } from "../tiles/passage.ts";
import { emptyPlot, type Plot, Use } from "../tiles/plot.ts";
import { CHUNK_SIZE } from "../scale.ts";
import type { DungeonDef } from "./content.ts";
import type { Luck } from "./luck.ts";

/** `use` is `Built` for a set-piece room and its walls, and `Way` for a tile that must stay as it is. */
export interface Dig extends Plot {
  readonly def: DungeonDef;
  readonly codes: FixtureCodes;
  readonly luck: Luck;
  /** The code of its wall. */
  readonly wall: number;
  /** What the layout may cut into. Its sides are odd, so that it has a middle tile. */
  readonly bounds: Rect;
  /** 1 where one can walk without a key, a search or a risk. */
  readonly open: Uint8Array;
}

/** What a step north, east, south or west adds to a cell. */
export const SIDES: readonly number[] = [-CHUNK_SIZE, 1, CHUNK_SIZE, -1];
export const MIDDLE: Point = { x: CHUNK_SIZE / 2, y: CHUNK_SIZE / 2 };

export function startDig(def: DungeonDef, codes: FixtureCodes, luck: Luck): Dig {
  const plot = emptyPlot({ x: 0, y: 0, width: CHUNK_SIZE, height: CHUNK_SIZE });
  const wall = codes.codeOf(def.fittings.wall);
  plot.surface.fill(def.floor);
  plot.fixture.fill(wall);
  const [across, down] = [luck.whole(...def.size) >> 1, luck.whole(...def.size) >> 1];
  const bounds = { x: MIDDLE.x - across, y: MIDDLE.y - down, width: 2 * across + 1, height: 2 * down + 1 };
  return { ...plot, def, codes, luck, wall, bounds, open: new Uint8Array(plot.use.length) };
}

export function cellOf({ x, y }: Point): number {
  return y * CHUNK_SIZE + x;
}

export function pointOf(cell: number): Point {
  return { x: cell % CHUNK_SIZE, y: Math.floor(cell / CHUNK_SIZE) };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

/** The step at right angles to one of the `SIDES`. */
export function athwart(side: number): number {
  return Math.abs(side) === 1 ? CHUNK_SIZE : 1;
}

export function isSolid(dig: Dig, cell: number): boolean {
  return dig.fixture[cell] === dig.wall;
}

/** Whether a tile is solid, and no room or door depends on its staying so. */
export function isSpare(dig: Dig, cell: number): boolean {
  return isSolid(dig, cell) && dig.use[cell] === Use.Wild;
}

/** Whether a tile is bare floor that nothing depends on. */
export function isBare(dig: Dig, cell: number): boolean {
  return dig.open[cell] === 1 && dig.fixture[cell] === 0 && dig.use[cell] === Use.Wild;
}

/** Works out again whether a tile can be walked on. */
export function review(dig: Dig, cell: number): void {
  dig.open[cell] = Number(passageOf(dig.surface[cell]!, dig.codes.defs[dig.fixture[cell]!]) !== "blocked");
}

/** With no fixture, it leaves the tile bare. */
export function put(dig: Dig, cell: number, fixture: string | undefined, surface?: Surface): void {
  dig.fixture[cell] = dig.codes.codeOf(fixture);
  if (surface !== undefined) dig.surface[cell] = surface;
  review(dig, cell);
}

/** Keeps anything more from being put on a tile. */
export function reserve(dig: Dig, cell: number): void {
  if (dig.use[cell] === Use.Wild) dig.use[cell] = Use.Way;
}
