/// <reference lib="dom" />
/** The developer's map: the game's own wash, with lines and places dotted over it in plain colours. */
import { encode } from "fast-png";
import { segmentsOf, walk } from "../../core/world/continent/lines.ts";
import { WORLD_SPAN } from "../../core/world/scale.ts";
import { type Atlas, type Rgb, rgbOf } from "../../game/render/paint/map/atlas.ts";
import { washPatch } from "../../game/render/paint/map/wash.ts";

const SIDE = 1536;
const SCALE = SIDE / WORLD_SPAN;
const RIVER: Rgb = [52, 120, 190];
const ROAD: Rgb = [104, 62, 30];
const CROSSING: Rgb = [255, 255, 255];
const SITE: Rgb = [214, 40, 60];
const OUTLINE: Rgb = [20, 20, 20];

export function mapPng(atlas: Atlas): Uint8Array {
  const { world, content } = atlas;
  const data = washPatch(atlas, { scale: SCALE, ratio: 1, left: 0, top: 0, width: SIDE, height: SIDE });
  function dot(x: number, y: number, radius: number, colour: Rgb): void {
    for (let row = Math.floor(y * SCALE - radius); row <= y * SCALE + radius; row++) {
      for (let column = Math.floor(x * SCALE - radius); column <= x * SCALE + radius; column++) {
        const isInside = Math.hypot(column + 0.5 - x * SCALE, row + 0.5 - y * SCALE) <= radius;
        if (isInside) data.set(colour, 4 * (row * SIDE + column));
      }
    }
  }
  for (const [lines, colour] of [[world.rivers, RIVER], [world.roads, ROAD]] as const) {
    for (const segment of lines.flatMap(segmentsOf)) {
      walk(segment, 2, (x, y) => dot(x, y, 0.4 + segment.width0 * SCALE / 2, colour));
    }
  }
  for (const { x, y } of world.crossings) dot(x, y, 1.6, CROSSING);
  for (const { x, y } of world.sites) dot(x, y, 2.6, SITE);
  for (const { x, y, tier, faction } of world.settlements) {
    dot(x, y, 9.5 - tier, OUTLINE);
    dot(x, y, 8 - tier, rgbOf(content.factions.get(faction)?.colour ?? "#ffffff"));
  }
  return encode({ width: SIDE, height: SIDE, data });
}
