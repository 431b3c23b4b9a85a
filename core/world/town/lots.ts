/** Finds each building a place on a street. */
import { contains, type Point, type Rect } from "../../math/grid.ts";
import { below } from "../../math/hash.ts";
import { entry } from "../../math/table.ts";
import { Surface } from "../tiles/chunk.ts";
import { type BuildingDef, MARKS, type TownStyleDef } from "../tiles/content.ts";
import { findMarks, FRONTS, pinAt, type Placement } from "../tiles/drawing.ts";
import { cellAt, clearTile, eachTile, encloses, everyTile, grown, isVacant, type Plot, Use } from "../tiles/plot.ts";
import { raiseBuilding } from "./building.ts";
import { townArea } from "./plan.ts";
import { pave } from "./streets.ts";
import { drawQuotas, type Works } from "./works.ts";

/** The longest path from a door to its street, in tiles. */
const DEEPEST_SETBACK = 4;

/** A tile of street with vacant ground beside it, and the turn of a building there that would face it. */
interface Frontage extends Point {
  readonly turn: number;
}

/** Whether a rectangle is vacant, with `gap` tiles to spare between it and anything built. */
export function lotIsFree(plot: Plot, lot: Rect, gap: number): boolean {
  return everyTile(plot, lot, (cell) => isVacant(plot, cell)) &&
    everyTile(plot, grown(lot, gap), (cell) => plot.use[cell] !== Use.Built);
}

export function buildAlongStreets(works: Works, style: TownStyleDef, streets: readonly Point[]): void {
  const { land, plot } = works;
  let frontages: Frontage[] = [];
  for (const { x, y } of streets) {
    for (let turn = 0; turn < FRONTS.length; turn++) {
      if (isOpenBehind(plot, { x, y, turn }, 1)) frontages.push({ x, y, turn });
    }
  }
  // Land only gets scarcer, so a building that has once found no room is not tried again.
  const tooBig = new Set<string>();
  for (const id of drawQuotas(works, style.buildings)) {
    if (tooBig.has(id)) continue;
    frontages = frontages.filter((frontage) => isOpenBehind(plot, frontage, DEEPEST_SETBACK + 1));
    if (!buildOnFirstLot(works, entry(land.content.buildings, id), frontages, style.spacing)) tooBig.add(id);
  }
}

function behind({ x, y, turn }: Frontage, tiles: number): Point {
  return { x: x - FRONTS[turn]!.x * tiles, y: y - FRONTS[turn]!.y * tiles };
}

function isOpenBehind(plot: Plot, frontage: Frontage, tiles: number): boolean {
  const { x, y } = behind(frontage, tiles);
  return contains(plot, x, y) && isVacant(plot, cellAt(plot, x, y));
}

function buildOnFirstLot(works: Works, def: BuildingDef, frontages: readonly Frontage[], spacing: number): boolean {
  const { plot, settlement, next } = works;
  const door = findMarks(def, MARKS.door).at(-1)!;
  const leastSetback = 1 + below(next(), 2);
  const gap = 1 + below(next(), spacing);
  const town = townArea(settlement);
  // Turning the drawing is done once for each way it can face, not for each of the hundreds of places tried.
  const aboutDoor = FRONTS.map((_, turn) => pinAt(def, door, { x: 0, y: 0 }, turn));
  for (const frontage of frontages) {
    const { x, y, width, height, turn } = aboutDoor[frontage.turn]!;
    for (let setback = leastSetback; setback <= DEEPEST_SETBACK && isOpenBehind(plot, frontage, setback); setback++) {
      const doorway = behind(frontage, setback + 1);
      const lot = { x: doorway.x + x, y: doorway.y + y, width, height, turn };
      if (!encloses(town, lot) || !lotIsFree(plot, lot, gap)) continue;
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
