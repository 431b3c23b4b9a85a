import { hashAt, mix, unit } from "../../../../core/math/hash.ts";
import { Surface } from "../../../../core/world/tiles/chunk.ts";
import { eachTile, indexIn, tilesRound } from "./area.ts";
import { type Detail, DETAIL_REACH, detailStamper } from "./detail_sprites.ts";
import type { Sheet } from "./sheet.ts";
import type { Survey } from "./survey.ts";
import { sample } from "./terrain/field.ts";
import { mottle } from "./terrain/mottle.ts";
import { coverOf, type Terrain } from "./terrain/terrain.ts";

/** What lies on each surface, with how many to a tile. */
export type Strewing = Partial<Record<Surface, readonly (readonly [Detail, number])[]>>;

const STREWN: Strewing = {
  [Surface.DeepWater]: [["ripple", 0.1]],
  [Surface.ShallowWater]: [["ripple", 0.14], ["lilyPads", 0.16]],
  [Surface.Ford]: [["steppingStone", 1.8]],
  [Surface.Grass]: [["tuft", 2.6], ["tussock", 0.06], ["blossom", 0.07], ["pebbles", 0.025]],
  [Surface.TallGrass]: [["tussock", 4], ["blossom", 0.06]],
  [Surface.ForestFloor]: [["leaves", 1.3], ["tuft", 0.6], ["twig", 0.14], ["fern", 0.16], ["toadstools", 0.025]],
  [Surface.Dirt]: [["pebbles", 0.45], ["tuft", 0.15]],
  [Surface.Sand]: [["pebbles", 0.06]],
  [Surface.Mud]: [["puddle", 0.25], ["tuft", 0.5]],
  [Surface.Rock]: [["slab", 0.55], ["crack", 0.2], ["pebbles", 0.4]],
  [Surface.Snow]: [["sparkle", 0.3]],
  [Surface.Ash]: [["cinders", 0.9], ["twig", 0.12]],
  [Surface.Field]: [["pebbles", 0.08]],
  [Surface.Road]: [["pebbles", 0.9]],
  [Surface.Gravel]: [["grit", 3.2]],
  [Surface.Straw]: [["stalks", 4.5]],
};

/** Lilies grow where the land is lush, which is where its colour has less red than this. */
const LUSH_RED = 112;

/** Where details may lie: on which tiles of a survey, and at which points. */
interface Lie {
  suits(at: number, detail: Detail): boolean;
  holds(surface: Surface, x: number, y: number): boolean;
}

export function strew(sheet: Sheet, survey: Survey, strewn: Strewing, { suits, holds }: Lie): void {
  const stamp = detailStamper(sheet);
  if (!stamp) return;
  eachTile(tilesRound(sheet.view, DETAIL_REACH + 0.2), (tileX, tileY) => {
    const at = indexIn(survey, tileX, tileY);
    const surface: Surface = survey.surface[at] ?? Surface.DeepWater;
    // Things grow and gather in drifts, with barer ground between.
    const plenty = surface === Surface.Ford ? 1 : 1 + mottle(tileX / 6, tileY / 6) * 0.7;
    let hash = hashAt(surface, tileX, tileY);
    for (const [detail, perTile] of strewn[surface] ?? []) {
      if (!suits(at, detail)) continue;
      for (let left = perTile * plenty - unit(hash = mix(hash, 0)); left > 0; left--) {
        const x = tileX + unit(hash = mix(hash, 1));
        const y = tileY + unit(hash = mix(hash, 2));
        if (holds(surface, x, y)) stamp(detail, mix(hash, 3), x, y);
      }
    }
  });
}

/** Strews tufts, pebbles and leaves over open ground. */
export function scatterDetails(sheet: Sheet, survey: Survey, terrain: Terrain): void {
  const rock = coverOf(terrain, Surface.Rock);
  strew(sheet, survey, STREWN, {
    suits: (at, detail) =>
      !terrain.massifs.some(({ cover }) => (cover[at] ?? 0) > 0.5) &&
      (detail !== "slab" || (rock?.[at] ?? 0) >= 0.9) &&
      (detail !== "lilyPads" || (terrain.backdrop.red[at] ?? 0) <= LUSH_RED),
    holds: (surface, x, y) => liesOn(surface, terrain, x, y),
  });
}

/** Whether a point of a tile is clear of the smooth edges of water and roads that cut across it. */
function liesOn(surface: Surface, { area, water, road }: Terrain, x: number, y: number): boolean {
  const fromWater = sample(water, area, x, y);
  if (surface === Surface.Ford) return fromWater < -0.15;
  if (surface === Surface.DeepWater || surface === Surface.ShallowWater) return fromWater < -0.6;
  return fromWater > 0.35 && (surface === Surface.Road || sample(road, area, x, y) > 0);
}
