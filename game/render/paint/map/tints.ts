/** The colour of each world tile under a patch, before light and water. */
import type { Rect } from "../../../../core/math/grid.ts";
import { lerp, smoothstep } from "../../../../core/math/scalar.ts";
import type { BiomeDef } from "../../../../core/world/continent/content.ts";
import { cellAt, CELLS, cellUnder, placeOf } from "../../../../core/world/continent/layers.ts";
import { PEAK_HEIGHT, Water } from "../../../../core/world/continent/world.ts";
import { type Atlas, type Rgb, rgbOf } from "./atlas.ts";

const PARCHED: Rgb = [226, 196, 128];
const FAIR: Rgb = [158, 184, 92];
const LUSH: Rgb = [72, 134, 72];
const CRAG: Rgb = [138, 128, 122];
const SHINGLE: Rgb = [170, 180, 112];
/** How far a growing biome's own colour gives way to that of its moisture, from afar. */
const MOISTURE_SHOWS = 0.34;
/** Cells beyond the patch that its warped, smoothed samples can reach. */
const MARGIN = 4;

/** Layers of the whole map, filled only near the patch. */
export interface Tints {
  readonly red: Uint8Array;
  readonly green: Uint8Array;
  readonly blue: Uint8Array;
  readonly snow: Uint8Array;
}

const colours = new WeakMap<BiomeDef, Rgb>();

/** A biome's open ground. Snow is laid later, over rock. */
export function groundColour(biome: BiomeDef): Rgb {
  let colour = colours.get(biome);
  if (!colour) colours.set(biome, colour = biome.map?.mark === "snow" ? CRAG : rgbOf(biome.colour));
  return colour;
}

export function tintCells(atlas: Atlas, { x, y, width, height }: Rect): Tints {
  const { world } = atlas;
  const [red, green, blue, snow] = [layer(), layer(), layer(), layer()];
  const first = placeOf(cellUnder(x, y));
  const last = placeOf(cellUnder(x + width, y + height));
  for (let row = first.y - MARGIN; row <= last.y + MARGIN; row++) {
    for (let column = first.x - MARGIN; column <= last.x + MARGIN; column++) {
      const cell = cellAt(column, row);
      const biome = world.water[cell] === Water.None ? atlas.biomeOfWorldTile(cell) : undefined;
      const own = biome ? groundColour(biome) : SHINGLE;
      const damp = world.moisture[cell]! / 255;
      const dry = damp < 0.4 ? PARCHED : FAIR;
      const wet = damp < 0.4 ? FAIR : LUSH;
      const wetness = damp < 0.4 ? damp / 0.4 : (damp - 0.4) / 0.6;
      // Nothing tints burnt land, frozen land or bare rock green.
      const share = biome?.habitat === undefined ? 0 : MOISTURE_SHOWS *
        smoothstep(0.6, 0.3, world.height[cell]! / PEAK_HEIGHT) * smoothstep(0, 50, world.temperature[cell]!);
      red[cell] = lerp(own[0], lerp(dry[0], wet[0], wetness), share);
      green[cell] = lerp(own[1], lerp(dry[1], wet[1], wetness), share);
      blue[cell] = lerp(own[2], lerp(dry[2], wet[2], wetness), share);
      snow[cell] = Number(biome?.map?.mark === "snow");
    }
  }
  return { red, green, blue, snow };
}

function layer(): Uint8Array {
  return new Uint8Array(CELLS);
}
