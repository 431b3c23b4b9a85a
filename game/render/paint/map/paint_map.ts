import type { Brush, Patch } from "../patch.ts";
import type { Atlas } from "./atlas.ts";
import { strokeBorders } from "./borders.ts";
import { strokeRivers, strokeRoads } from "./courses.ts";
import { stampMarks } from "./marks.ts";
import { washPatch } from "./wash.ts";

/** Paints one patch of the world map at the brush's origin, without labels or town markers. */
export function paintMap(brush: Brush, ground: Atlas, patch: Patch): void {
  const pixels = washPatch(ground, patch);
  stampMarks(pixels, ground, patch);
  brush.putImageData(new ImageData(pixels, patch.width, patch.height), 0, 0);
  brush.save();
  brush.lineJoin = "round";
  strokeBorders(brush, ground, patch);
  strokeRivers(brush, ground.world, patch);
  strokeRoads(brush, ground.world, patch);
  brush.restore();
}
