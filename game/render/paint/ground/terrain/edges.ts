/** The edges of water and of roads, as fields of distance in tiles: negative inside, positive outside. */
import type { Rect } from "../../../../../core/math/grid.ts";
import { boundsOf, gapTo, type Segment } from "../../../../../core/world/continent/lines.ts";
import type { Surface } from "../../../../../core/world/tiles/chunk.ts";
import { eachTile, indexIn, intersection, tilesRound } from "../area.ts";
import { eachInner, spread } from "./field.ts";

/** Distances outside are not measured beyond this. */
export const FAR_OUTSIDE = 2;

/** Adds pieces of river or road to the shape that a field describes. */
export function carve(field: Float32Array, area: Rect, segments: readonly Segment[]): void {
  for (const segment of segments) {
    const bounds = boundsOf(segment, Math.max(segment.width0, segment.width1) / 2 + FAR_OUTSIDE);
    const alone = [segment];
    eachTile(intersection(tilesRound(bounds, 0), area), (x, y) => {
      const at = indexIn(area, x, y);
      field[at] = Math.min(field[at] ?? 0, gapTo(alone, x + 0.5, y + 0.5));
    });
  }
}

/** How far a smooth edge may stray past the middle of a tile before the tile overrules it. */
const TOLERANCE = 0.3;
/** The share of a neighbourhood that counts as its edge: under a half, so that lone tiles and thin paths survive. */
const EDGE_SHARE = 0.42;
const TILES_PER_SHARE = 1.7;

/**
 * Makes a field agree with the tiles, which are what the rules use: ponds, lanes and quays exist only as tiles.
 * `isInside` returns nothing for a surface that could lie on either side, such as a bridge.
 */
export function reconcile(
  field: Float32Array,
  tiles: Rect & { readonly surface: Uint8Array },
  isInside: (surface: Surface) => boolean | undefined,
): void {
  const inside = new Float32Array(field.length);
  const disputed = new Float32Array(field.length);
  eachInner(tiles, (at) => {
    const distance = field[at] ?? 0;
    const says = isInside(tiles.surface[at] ?? 0) ?? distance < 0;
    if (says) spread(inside, at, tiles.width);
    if (says ? distance > TOLERANCE : distance < -TOLERANCE) spread(disputed, at, tiles.width);
  });
  eachInner(tiles, (at) => {
    if (!disputed[at]) return;
    const distance = (EDGE_SHARE - (inside[at] ?? 0)) * TILES_PER_SHARE;
    const says = isInside(tiles.surface[at] ?? 0);
    field[at] = says === undefined ? distance : says ? Math.min(distance, -TOLERANCE) : Math.max(distance, 0.1);
  });
}
