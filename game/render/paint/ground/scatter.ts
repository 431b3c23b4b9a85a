import { below, hashAt, mix, mixText, unit } from "../../../../core/math/hash.ts";
import { smoothstep } from "../../../../core/math/scalar.ts";
import { Surface } from "../../../../core/world/ground/chunk.ts";
import { eachTile, indexIn, tilesRound } from "./area.ts";
import * as details from "./details.ts";
import { randomFrom } from "./shapes.ts";
import type { Sheet } from "./sheet.ts";
import { bake, type Sprite, stamp } from "./sprite.ts";
import { sprites } from "./sprite_cache.ts";
import type { Survey } from "./survey.ts";
import { sample } from "./terrain/field.ts";
import { mottle } from "./terrain/mottle.ts";
import type { Terrain } from "./terrain/terrain.ts";

type Detail = Exclude<keyof typeof details, "flowerHead">;

/** What lies on each surface, with how many to a tile. */
const STREWN: Partial<Record<Surface, readonly (readonly [Detail, number])[]>> = {
  [Surface.DeepWater]: [["ripple", 0.1]],
  [Surface.ShallowWater]: [["ripple", 0.14]],
  [Surface.Ford]: [["steppingStone", 1.5]],
  [Surface.Grass]: [["tuft", 2], ["tussock", 0.06], ["blossom", 0.07], ["pebbles", 0.025]],
  [Surface.TallGrass]: [["tussock", 4], ["blossom", 0.06]],
  [Surface.ForestFloor]: [["leaves", 1.3], ["tuft", 0.6], ["twig", 0.14], ["fern", 0.16], ["toadstools", 0.025]],
  [Surface.Dirt]: [["pebbles", 0.45], ["tuft", 0.15]],
  [Surface.Sand]: [["pebbles", 0.06]],
  [Surface.Mud]: [["puddle", 0.25], ["tuft", 0.5]],
  [Surface.Rock]: [["crack", 0.22], ["pebbles", 0.4]],
  [Surface.Snow]: [["sparkle", 0.3]],
  [Surface.Ash]: [["cinders", 0.9], ["twig", 0.12]],
  [Surface.Field]: [["pebbles", 0.08]],
  [Surface.Road]: [["pebbles", 0.5]],
};

const VARIANTS = 10;
/** Details fade in between these zooms. */
const APPEARING = [8, 18] as const;
const COBBLE = { width: 0.4, height: 0.3, jitter: 0.03 };

/** Returns a function that finds a detail's sprite by hash, remembering the answers for one patch. */
function detailSprites(scale: number): (detail: Detail, hash: number) => Sprite {
  const found: Partial<Record<Detail, Sprite[]>> = {};
  return (detail, hash) => {
    const variant = below(hash, VARIANTS);
    return (found[detail] ??= [])[variant] ??= sprites.get(`${detail} ${variant} ${scale}`, () => {
      const random = randomFrom(mixText(variant, detail));
      return bake({ width: 0, height: 0, overhang: 0.5, tall: 0, draw: (pen) => details[detail](pen, random) }, scale);
    });
  };
}

/** Strews tufts, pebbles and leaves over open ground, and sets the stones of cobbled streets. */
export function scatterDetails(sheet: Sheet, survey: Survey, terrain: Terrain): void {
  const opacity = smoothstep(...APPEARING, sheet.zoom);
  if (opacity === 0) return;
  const spriteOf = detailSprites(sheet.patch.scale);
  const area = tilesRound(sheet.view, 0.6);

  eachTile(area, (tileX, tileY) => {
    const surface: Surface = survey.surface[indexIn(survey, tileX, tileY)] ?? Surface.DeepWater;
    const afloat = surface <= Surface.ShallowWater || surface === Surface.Ford;
    // Things grow and gather in drifts, with barer ground between.
    const plenty = surface === Surface.Ford ? 1 : 1 + mottle(tileX / 6, tileY / 6) * 0.7;
    let hash = hashAt(surface, tileX, tileY);
    for (const [detail, perTile] of STREWN[surface] ?? []) {
      for (let left = perTile * plenty - unit(hash = mix(hash, 0)); left > 0; left--) {
        const x = tileX + unit(hash = mix(hash, 1));
        const y = tileY + unit(hash = mix(hash, 2));
        const water = sample(terrain.water, survey, x, y);
        if (afloat ? water > (surface === Surface.Ford ? 0 : -0.6) : water < 0.35) continue;
        if (!afloat && surface !== Surface.Road && sample(terrain.road, survey, x, y) < 0) continue;
        stamp(sheet, spriteOf(detail, mix(hash, 3)), x, y, opacity);
      }
    }
  });

  const paving = terrain.beds.find(({ soil }) => soil.surface === Surface.Cobble)?.cover;
  if (!paving) return;
  const { x, y, width, height } = tilesRound(sheet.view, 0.4);
  const [across, down] = [COBBLE.width, COBBLE.height];
  const stones = tilesRound({ x: x / across, y: y / down, width: width / across, height: height / down }, 0);
  eachTile(stones, (column, row) => {
    const hash = hashAt(Surface.Cobble, column, row);
    const x = (column + (row & 1) / 2) * across + (unit(mix(hash, 1)) - 0.5) * COBBLE.jitter;
    const y = row * down + (unit(mix(hash, 2)) - 0.5) * COBBLE.jitter;
    const own = survey.surface[indexIn(survey, Math.floor(x), Math.floor(y))] === Surface.Cobble ? 0.12 : 0;
    // Stones thin out at the edge of the street instead of stopping on a line.
    if (sample(paving, survey, x, y) + own < 0.36 + unit(mix(hash, 3)) * 0.24) return;
    if (sample(terrain.water, survey, x, y) > 0.1) stamp(sheet, spriteOf("cobblestone", hash), x, y, opacity);
  });
}
