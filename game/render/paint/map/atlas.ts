import type { Rect } from "../../../../core/math/grid.ts";
import type { Ground } from "../../../../core/world/ground/ground.ts";
import type { Patch } from "../patch.ts";

/** The part of the ground that the map is drawn from. */
export type Atlas = Pick<Ground, "world" | "content" | "biomeOfWorldTile">;

export type Rgb = readonly [number, number, number];

export function rgbOf(colour: string): Rgb {
  const value = parseInt(colour.slice(1), 16);
  return [value >> 16, value >> 8 & 255, value & 255];
}

/** CSS pixels per tile. */
export function zoomOf({ scale, ratio }: Patch): number {
  return scale / ratio;
}

/** The tiles under a patch and within `margin` device pixels of it. */
export function tilesUnder({ left, top, width, height, scale }: Patch, margin: number): Rect {
  return {
    x: (left - margin) / scale,
    y: (top - margin) / scale,
    width: (width + 2 * margin) / scale,
    height: (height + 2 * margin) / scale,
  };
}

/** The zoom at which the whole continent fits a laptop's window, and the tiles between two trees at that zoom. */
const OVERVIEW = { zoom: 0.085, grain: 50 };
const FINER_PER_DOUBLING = 1.62;

/**
 * The size in tiles of the map's smallest drawn things. It moves in steps, so that trees and contours hold their
 * places through a small change of zoom, and more slowly than the zoom, so that they grow as well as multiply.
 */
export function grainOf(patch: Patch): number {
  return OVERVIEW.grain / FINER_PER_DOUBLING ** Math.round(Math.log2(zoomOf(patch) / OVERVIEW.zoom));
}
