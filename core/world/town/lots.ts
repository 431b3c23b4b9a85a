/** Finds each building a place on a street. */
import { contains, type Point, type Rect } from "../../math/grid.ts";
import { below } from "../../math/hash.ts";
import { entry } from "../../math/table.ts";
import { Surface } from "../ground/chunk.ts";
import { type BuildingDef, MARKS, type TownStyleDef } from "../ground/content.ts";
import { findMarks, FRONTS, pinAt, type Placement } from "../ground/drawing.ts";
import { cellAt, clearTile, eachTile, everyTile, grown, isVacant, type Plot, Use } from "../ground/plot.ts";
import { raiseBuilding } from "./building.ts";
import { pave } from "./streets.ts";
import { drawQuotas, type Works } from "./works.ts";

/** The longest path from a door to its street, in tiles. */
const DEEPEST_SETBACK = 4;

/** A tile of street with vacant ground beside it, and the turn of a building there that would face it. */
interface Frontage extends Point {
  readonly turn: number;
}

/** Whether a rectangle is vacant, with a tile to spare between it and anything built. */
export function lotIsFree(plot: Plot, lot: Rect): boolean {
  return everyTile(plot, lot, (cell) => isVacant(plot, cell)) &&
    everyTile(plot, grown(lot, 1), (cell) => plot.use[cell] !== Use.Built);
}

export function buildAlongStreets(works: Works, style: TownStyleDef, streets: readonly Point[]): void {
  const { land, plot } = works;
  let frontages: Frontage[] = [];
  for (const { x, y } of streets) FRONTS.forEach((_, turn) => frontages.push({ x, y, turn }));
  // Land only gets scarcer, so a building that has once found no room is not tried again.
  const tooBig = new Set<string>();
  for (const id of drawQuotas(works, style.buildings)) {
    if (tooBig.has(id)) continue;
    frontages = frontages.filter((frontage) => isOpenBehind(plot, frontage, 1) && isOpenBehind(plot, frontage, 4));
    if (!buildOnFirstLot(works, entry(land.content.buildings, id), frontages)) tooBig.add(id);
  }
}

function behind({ x, y, turn }: Frontage, tiles: number): Point {
  return { x: x - FRONTS[turn]!.x * tiles, y: y - FRONTS[turn]!.y * tiles };
}

function isOpenBehind(plot: Plot, frontage: Frontage, tiles: number): boolean {
  const { x, y } = behind(frontage, tiles);
  return contains(plot, x, y) && isVacant(plot, cellAt(plot, x, y));
}

function buildOnFirstLot(works: Works, def: BuildingDef, frontages: readonly Frontage[]): boolean {
  const { plot, next } = works;
  const door = findMarks(def, MARKS.door).at(-1)!;
  const leastSetback = 1 + below(next(), 2);
  for (const frontage of frontages) {
    for (let setback = leastSetback; setback <= DEEPEST_SETBACK && isOpenBehind(plot, frontage, setback); setback++) {
      const lot = pinAt(def, door, behind(frontage, setback + 1), frontage.turn);
      if (!lotIsFree(plot, lot)) continue;
      build(works, def, lot, frontage, setback);
      return true;
    }
  }
  return false;
}

function build(works: Works, def: BuildingDef, lot: Placement, frontage: Frontage, setback: number): void {
  const { plot } = works;
  eachTile(plot, grown(lot, 1), (cell) => clearTile(plot, cell));
  raiseBuilding(works, def, lot);
  const paving = plot.surface[cellAt(plot, frontage.x, frontage.y)] === Surface.Cobble ? Surface.Cobble : Surface.Dirt;
  for (let step = 0; step <= setback; step++) {
    const { x, y } = behind(frontage, step);
    pave(plot, cellAt(plot, x, y), paving);
  }
  // Side and back doors need a step outside, too.
  for (const door of works.buildings.at(-1)!.doors) {
    for (const way of FRONTS) {
      const cell = cellAt(plot, door.x + way.x, door.y + way.y);
      if (isVacant(plot, cell)) pave(plot, cell, Surface.Dirt);
    }
  }
}
