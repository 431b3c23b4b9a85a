/** The last touches. They go only on vacant ground, and every door is reached by ways, so none can shut anyone in. */
import { around, contains, distance, type Point } from "../../math/grid.ts";
import { pickOne, unit } from "../../math/hash.ts";
import { noise } from "../../math/noise.ts";
import { worldTileAt } from "../scale.ts";
import type { TownStyleDef } from "../tiles/content.ts";
import { FRONTS } from "../tiles/drawing.ts";
import { cellAt, clearTile, eachTile, everyTile, grown, isVacant, Use } from "../tiles/plot.ts";
import { pickId } from "../tiles/weights.ts";
import { townArea } from "./plan.ts";
import { fromCentre, type Works } from "./works.ts";

/** In tiles. */
const LAMP_GAP = 8;
/** The share of the town's radius within which the wild is cleared and the streets are lit. */
const TENDED_REACH = 0.85;
/** The chance of something on a tile against a wall, and on an open one. */
const CLUTTER_CHANCE = 0.13;
const PLANTING_CHANCE = 0.16;

export function dressTown(works: Works, style: TownStyleDef, streets: readonly Point[]): void {
  if (style.lamp !== undefined) lightStreets(works, style.lamp, streets);
  strewClutter(works, style);
  tendGreens(works);
}

function put({ land, plot }: Works, cell: number, fixtureId: string | undefined): void {
  clearTile(plot, cell);
  plot.fixture[cell] = land.codes.codeOf(fixtureId);
}

function lightStreets(works: Works, lamp: string, streets: readonly Point[]): void {
  const { plot, settlement, next } = works;
  const lamps: Point[] = [];
  for (const street of streets) {
    const way = pickOne(next(), FRONTS)!;
    const tile = { x: street.x + way.x, y: street.y + way.y };
    if (fromCentre(works, tile) > settlement.radius * TENDED_REACH) continue;
    const cell = cellAt(plot, tile.x, tile.y);
    if (!isVacant(plot, cell) || lamps.some((other) => distance(other, tile) < LAMP_GAP)) continue;
    put(works, cell, lamp);
    lamps.push(tile);
  }
}

function strewClutter(works: Works, { clutter }: TownStyleDef): void {
  const { plot, buildings, next } = works;
  for (const building of buildings) {
    eachTile(plot, grown(building, 1), (cell, x, y) => {
      if (contains(building, x, y) || !isVacant(plot, cell)) return;
      if (unit(next()) < CLUTTER_CHANCE) put(works, cell, pickId(next(), clutter));
    });
  }
}

/** Clears the wild from between the houses, and plants what suits the country. */
function tendGreens(works: Works): void {
  const { land, plot, settlement, next } = works;
  const { planted } = land.terrainOf(land.firstBiomeOf(worldTileAt(settlement.x, settlement.y)));
  const key = next();
  const hasRoom = (cell: number) => plot.fixture[cell] === 0 && plot.use[cell] !== Use.Built;
  eachTile(plot, townArea(settlement), (cell, x, y) => {
    if (!isVacant(plot, cell)) return;
    const out = fromCentre(works, { x, y }) / settlement.radius;
    if (out > 1 || out > TENDED_REACH + 0.25 * noise(key, x / 9, y / 9)) return;
    clearTile(plot, cell);
    if (unit(next()) < PLANTING_CHANCE && everyTile(plot, around({ x, y }, 1), hasRoom)) {
      put(works, cell, pickId(next(), planted));
    }
  });
}
