/** Stamps each biome's marks over the wash, scattered so that neither their lattice nor the world tiles show. */
import type { World } from "@theriapolis/core";
import { around, length, overlaps, type Rect } from "../../../../core/math/grid.ts";
import { below, hashAt, mix, unit } from "../../../../core/math/hash.ts";
import { noise } from "../../../../core/math/noise.ts";
import { clamp, smoothstep } from "../../../../core/math/scalar.ts";
import type { BiomeDef } from "../../../../core/world/continent/content.ts";
import { cellUnder } from "../../../../core/world/continent/layers.ts";
import { gapTo, riversNear, roadsNear } from "../../../../core/world/continent/lines.ts";
import { heightAt, shoreAt } from "../../../../core/world/continent/sample.ts";
import type { Settlement } from "../../../../core/world/continent/world.ts";
import type { Patch } from "../patch.ts";
import { type Atlas, grainOf, rgbOf, tilesUnder } from "./atlas.ts";
import { SPRITE_REACH, spritesOf, VARIANTS } from "./sprites.ts";

/** Rows are closer than columns and every other one is shifted, as in a honeycomb. */
const ROW_HEIGHT = 0.82;
const JITTER = 0.85;
/** A mark takes its biome from up to this many tiles away, so that woods fray at their edges. */
const FRAY = 20;
/** Marks thin out in glades about this many grains wide. */
const GLADE = 5.5;

export function stampMarks(pixels: Uint8ClampedArray, atlas: Atlas, patch: Patch): void {
  const { world } = atlas;
  const { scale } = patch;
  const grain = grainOf(patch);
  const size = Math.round(grain * scale * 4) / 4;
  const area = tilesUnder(patch, (SPRITE_REACH + 1) * size + 2);
  const isClear = clearingsIn(world, area, grain);
  const sprites = new Map<BiomeDef, readonly ImageData[]>();
  const fray = 2 * (FRAY / 2 + Math.min(FRAY, 0.4 * grain));

  for (let row = Math.floor(area.y / grain / ROW_HEIGHT); row * grain * ROW_HEIGHT < area.y + area.height; row++) {
    for (let column = Math.floor(area.x / grain); column * grain < area.x + area.width; column++) {
      const hash = hashAt(0, column, row);
      const x = (column + (row & 1) / 2 + JITTER * (unit(hash) - 0.5)) * grain;
      const y = (row + JITTER * (unit(hash << 10) - 0.5)) * grain * ROW_HEIGHT;
      const luck = mix(hash, 1);
      const cell = cellUnder(x + fray * (unit(luck << 8) - 0.5), y + fray * (unit(luck << 16) - 0.5));
      const biome = atlas.biomeOfWorldTile(cell);
      if (!biome.map || biome.map.mark === "snow") continue;
      const growth = noise(4, x / grain / GLADE, y / grain / GLADE);
      if (unit(luck) > biome.map.density * (0.25 + 0.85 * smoothstep(-0.7, -0.1, growth)) || !isClear(x, y)) continue;

      let variants = sprites.get(biome);
      if (!variants) sprites.set(biome, variants = spritesOf(biome.map.mark, rgbOf(biome.colour), size));
      // Brighter trees on slopes that face the light let the hills show through a forest.
      const sun = 130 * (heightAt(world, x + 12, y + 12) - heightAt(world, x - 12, y - 12));
      const variant = clamp(Math.round(1 + below(hash << 20, 4) + 1.5 * growth + sun), 0, VARIANTS - 1);
      stamp(pixels, patch, variants[variant]!, Math.round(x * scale), Math.round(y * scale));
    }
  }
}

/** Tells whether a mark at a point would keep off the water, the roads and the towns. */
function clearingsIn(world: World, area: Rect, grain: number): (x: number, y: number) => boolean {
  const room = 0.45 * grain;
  const towns = world.settlements.filter((town) => overlaps(around(town, 2 * (town.radius + grain)), area));
  return (x, y) => {
    if (shoreAt(world, x, y) < 1.5 * room) return false;
    const felled = (town: Settlement) => town.radius * (1.25 + 0.4 * noise(5, x / 14, y / 14)) + room;
    if (towns.some((town) => length(town, { x, y }) < felled(town))) return false;
    const near = around({ x, y }, room);
    return gapTo(riversNear(world, near), x, y) > room && gapTo(roadsNear(world, near), x, y) > room;
  };
}

/** Blends a sprite into the patch, centred on a device pixel of the world picture. */
function stamp(pixels: Uint8ClampedArray, patch: Patch, { data, width: side }: ImageData, x: number, y: number): void {
  const left = x - side / 2 - patch.left;
  const top = y - side / 2 - patch.top;
  const firstColumn = Math.max(0, -left);
  const lastColumn = Math.min(side, patch.width - left);
  for (let row = Math.max(0, -top); row < Math.min(side, patch.height - top); row++) {
    for (let column = firstColumn; column < lastColumn; column++) {
      const from = 4 * (row * side + column);
      const alpha = data[from + 3]! / 255;
      if (alpha === 0) continue;
      const to = 4 * ((top + row) * patch.width + left + column);
      for (let i = 0; i < 3; i++) pixels[to + i]! += (data[from + i]! - pixels[to + i]!) * alpha;
    }
  }
}
