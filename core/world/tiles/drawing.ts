/** Puts drawings on the ground, turned to face any way. */
import { contains, type Point, type Rect } from "../../math/grid.ts";
import type { Settlement } from "../continent/world.ts";
import type { Surface } from "./chunk.ts";
import { type Drawing, MARKS, type TownDef } from "./content.ts";
import type { FixtureCodes } from "./fixture_codes.ts";
import { cellAt, CLEARED, type Plot, UNTOUCHED, Use } from "./plot.ts";

/** The ground that a drawing covers after some quarter turns clockwise. */
export interface Placement extends Rect {
  readonly turn: number;
}

/** Where a drawing wants someone to stand. */
export interface Post extends Point {
  readonly template: string;
}

/** The way a drawing's front faces after each quarter turn. */
export const FRONTS: readonly Point[] = [{ x: 0, y: 1 }, { x: -1, y: 0 }, { x: 0, y: -1 }, { x: 1, y: 0 }];

export function placeAt({ rows }: Drawing, corner: Point, turn: number): Placement {
  const across = rows[0]!.length;
  const sideways = turn % 2 === 1;
  return {
    x: corner.x,
    y: corner.y,
    width: sideways ? rows.length : across,
    height: sideways ? across : rows.length,
    turn,
  };
}

/** The tile on which a column (x) and row (y) of a placed drawing falls. */
export function tileOf({ x, y, width, height, turn }: Placement, mark: Point): Point {
  if (turn === 0) return { x: x + mark.x, y: y + mark.y };
  if (turn === 1) return { x: x + width - 1 - mark.y, y: y + mark.x };
  if (turn === 2) return { x: x + width - 1 - mark.x, y: y + height - 1 - mark.y };
  return { x: x + mark.y, y: y + height - 1 - mark.x };
}

/** Places a drawing so that one of its columns and rows falls on a tile. */
export function pinAt(drawing: Drawing, mark: Point, tile: Point, turn: number): Placement {
  const offset = tileOf(placeAt(drawing, { x: 0, y: 0 }, turn), mark);
  return placeAt(drawing, { x: tile.x - offset.x, y: tile.y - offset.y }, turn);
}

/** The columns and rows at which a character is drawn. */
export function findMarks({ rows }: Drawing, character: string): Point[] {
  const marks: Point[] = [];
  rows.forEach((row, y) => {
    for (let x = row.indexOf(character); x >= 0; x = row.indexOf(character, x + 1)) marks.push({ x, y });
  });
  return marks;
}

export interface StampOptions {
  /** Under every character that has no surface of its own. Without it the ground is cleared, or stays as it was laid. */
  readonly floor?: Surface;
  /** Whether a tile may be drawn on. */
  readonly allows?: (cell: number) => boolean;
}

/** Draws the part of a drawing that falls in a plot, and returns the posts in that part. */
export function stamp(
  plot: Plot,
  codes: FixtureCodes,
  { rows, legend }: Drawing,
  placement: Placement,
  { floor, allows }: StampOptions = {},
): Post[] {
  const posts: Post[] = [];
  rows.forEach((characters, row) => {
    for (let column = 0; column < characters.length; column++) {
      const character = characters[column]!;
      if (character === MARKS.untouched) continue;
      const { x, y } = tileOf(placement, { x: column, y: row });
      const cell = cellAt(plot, x, y);
      if (!contains(plot, x, y) || allows?.(cell) === false) continue;
      const laid = plot.surface[cell]!;
      plot.surface[cell] = legend.surfaces[character] ?? floor ?? (laid === UNTOUCHED ? CLEARED : laid);
      plot.fixture[cell] = codes.codeOf(legend.fixtures[character]);
      plot.use[cell] = Use.Built;
      const template = legend.posts[character];
      if (template !== undefined) posts.push({ x, y, template });
    }
  });
  return posts;
}

/** An authored town is centred on its settlement's point, and turned to meet its river. */
export function placeTown(layout: TownDef, { x, y, turn }: Settlement): Placement {
  const half = layout.rows.length / 2;
  return placeAt(layout, { x: x - half, y: y - half }, turn);
}
