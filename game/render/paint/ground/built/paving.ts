import { hashAt, mix, unit } from "../../../../../core/math/hash.ts";
import type { TileTest } from "../../../../../core/math/sight.ts";
import { Surface } from "../../../../../core/world/tiles/chunk.ts";
import { eachTile, indexIn, tilesRound } from "../area.ts";
import { detailStamper } from "../detail_sprites.ts";
import type { Sheet } from "../sheet.ts";
import type { Survey } from "../survey.ts";
import { sample } from "../terrain/field.ts";
import { coverOf, type Terrain } from "../terrain/terrain.ts";

/** In tiles. */
const ACROSS = 0.4;
const DOWN = 0.3;
const JITTER = 0.03;

/** Sets the stones of cobbled streets, one at a time, on the bed that the terrain has already coloured. */
export function setCobbles(sheet: Sheet, survey: Survey, terrain: Terrain): void {
  const stamp = detailStamper(sheet);
  const paving = coverOf(terrain, Surface.Cobble);
  const flags = coverOf(terrain, Surface.Flagstones);
  if (!stamp || !paving) return;
  const { x, y, width, height } = sheet.view;
  const stones = tilesRound({ x: x / ACROSS, y: y / DOWN, width: width / ACROSS, height: height / DOWN }, 2);
  eachTile(stones, (column, row) => {
    const hash = hashAt(Surface.Cobble, column, row);
    const x = (column + (row & 1) / 2) * ACROSS + (unit(mix(hash, 1)) - 0.5) * JITTER;
    const y = row * DOWN + (unit(mix(hash, 2)) - 0.5) * JITTER;
    const surface = survey.surface[indexIn(survey, Math.floor(x), Math.floor(y))];
    const own = surface === Surface.Cobble ? 0.12 : 0;
    // Cobbles run on under the edge of flagstones, which would otherwise be ringed by a gap.
    const cover = sample(paving, survey, x, y);
    const beside = flags && cover > 0.25 ? sample(flags, survey, x, y) : 0;
    // Stones thin out at the edge of the street instead of stopping on a line.
    if (cover + beside + own < 0.36 + unit(mix(hash, 3)) * 0.24) return;
    if (sample(terrain.water, survey, x, y) > 0.1) stamp("cobblestone", hash, x, y);
  });
}

/** The share of long flagstones that are broken into two square ones. */
const SPLIT = 0.3;

/** Lays flagstones on a lattice of half tiles, so that they fill their tiles exactly and never poke out under a wall. */
export function layFlagstones(sheet: Sheet, survey: Survey, isHidden: TileTest): void {
  const stamp = detailStamper(sheet);
  if (!stamp) return;
  const isFlagged = (column: number, row: number): boolean =>
    survey.surface[indexIn(survey, column >> 1, row >> 1)] === Surface.Flagstones && !isHidden(column >> 1, row >> 1);
  const { x, y, width, height } = tilesRound(sheet.view, 1);
  eachTile({ x: 2 * x, y: 2 * y, width: 2 * width, height: 2 * height }, (column, row) => {
    if (!isFlagged(column, row)) return;
    const first = column - (column + row & 1);
    const isLong = isFlagged(first, row) && isFlagged(first + 1, row) && unit(hashAt(0, first, row)) > SPLIT;
    const hash = hashAt(Surface.Flagstones, column, row);
    if (!isLong) stamp("squareFlag", hash, column / 2 + 0.25, row / 2 + 0.25);
    else if (column === first) stamp("longFlag", hash, column / 2 + 0.5, row / 2 + 0.25);
  });
}
