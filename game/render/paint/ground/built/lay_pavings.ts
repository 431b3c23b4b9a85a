import type { TileTest } from "../../../../../core/math/sight.ts";
import type { Surface } from "../../../../../core/world/tiles/chunk.ts";
import type { Brush } from "../../patch.ts";
import { eachTile, indexIn, tilesRound } from "../area.ts";
import { bake } from "../bake.ts";
import { box } from "../shapes.ts";
import type { Sheet } from "../sheet.ts";
import type { Sprite } from "../sprite.ts";
import { sprites } from "../sprite_cache.ts";
import type { Survey } from "../survey.ts";
import { type Paving, PAVINGS, REPEAT } from "./pavings.ts";

function bakeTile(paving: Paving, x: number, y: number, scale: number): Sprite {
  const draw = (pen: Brush): void => {
    pen.clip(box(0, 0, 1, 1, 0));
    pen.translate(-x - 0.5, -y - 0.5);
    paving(pen, { x, y, width: 1, height: 1 });
  };
  // Rounded up, so that no crack opens between tiles.
  return bake({ width: 1, height: 1, overhang: 0, tall: 0, draw }, Math.ceil(scale));
}

/** Lays each tile's part of its paving's pattern, except where `isHidden`. */
export function layPavings(sheet: Sheet, survey: Survey, isHidden: TileTest): void {
  const { scale } = sheet.patch;
  const found: Sprite[] = [];
  eachTile(tilesRound(sheet.view, 1), (x, y) => {
    const surface: Surface = survey.surface[indexIn(survey, x, y)] ?? 0;
    const paving = PAVINGS[surface];
    if (!paving || isHidden(x, y)) return;
    const [column, row] = [x & REPEAT - 1, y & REPEAT - 1];
    const key = (surface * REPEAT + row) * REPEAT + column;
    sheet.stamp(found[key] ??= sprites.get(`paving ${key} ${scale}`, () => bakeTile(paving, column, row, scale)), x, y);
  });
}
