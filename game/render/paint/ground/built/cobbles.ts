import { hashAt, mix, unit } from "../../../../../core/math/hash.ts";
import { Surface } from "../../../../../core/world/ground/chunk.ts";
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
  if (!stamp || !paving) return;
  const { x, y, width, height } = sheet.view;
  const stones = tilesRound({ x: x / ACROSS, y: y / DOWN, width: width / ACROSS, height: height / DOWN }, 2);
  eachTile(stones, (column, row) => {
    const hash = hashAt(Surface.Cobble, column, row);
    const x = (column + (row & 1) / 2) * ACROSS + (unit(mix(hash, 1)) - 0.5) * JITTER;
    const y = row * DOWN + (unit(mix(hash, 2)) - 0.5) * JITTER;
    const own = survey.surface[indexIn(survey, Math.floor(x), Math.floor(y))] === Surface.Cobble ? 0.12 : 0;
    // Stones thin out at the edge of the street instead of stopping on a line.
    if (sample(paving, survey, x, y) + own < 0.36 + unit(mix(hash, 3)) * 0.24) return;
    if (sample(terrain.water, survey, x, y) > 0.1) stamp("cobblestone", hash, x, y);
  });
}
