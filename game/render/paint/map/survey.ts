/** Samples the world's fields every few pixels, on a lattice fixed to the world so that patches agree along their edges. */
import { fractalNoise, noise } from "../../../../core/math/noise.ts";
import { lerp, smoothstep } from "../../../../core/math/scalar.ts";
import { sampleLayer } from "../../../../core/world/continent/layers.ts";
import { biomeTileAt, heightAt, shoreAt } from "../../../../core/world/continent/sample.ts";
import { WORLD_SPAN } from "../../../../core/world/scale.ts";
import { MAP_VANISHES, type Patch } from "../patch.ts";
import { type Atlas, grainOf, tilesUnder, zoomOf } from "./atlas.ts";
import { groundColour, tintCells } from "./tints.ts";

/** What is known at each sample. */
export enum Field {
  Shore,
  Red,
  Green,
  Blue,
  Snow,
  Height,
  /** The rise in height over one tile. */
  RiseEast,
  RiseSouth,
  /** Slow noise, for the mottle of a wash. */
  Mottle,
}
export const FIELDS = Field.Mottle + 1;

/** Slopes and colours are read up to this many tiles aside, which bends them off the grid of world tiles. */
const WARP = { depth: 11, width: 47 };
const SLOPE_RUN = 3;
/** The width of the land's mottling, in grains. */
const DAPPLE = 3;

export interface Survey {
  /** Device pixels between samples. */
  readonly step: number;
  /** The device pixel of the first sample. */
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  /** `FIELDS` values for each sample, row by row. */
  readonly samples: Float32Array;
}

export function surveyPatch(atlas: Atlas, patch: Patch): Survey {
  const { world } = atlas;
  const { scale } = patch;
  const step = scale < 0.25 ? 2 : 4;
  const left = Math.floor(patch.left / step) * step;
  const top = Math.floor(patch.top / step) * step;
  const columns = Math.ceil(patch.width / step) + 2;
  const rows = Math.ceil(patch.height / step) + 2;
  const samples = new Float32Array(columns * rows * FIELDS);
  const tints = tintCells(atlas, tilesUnder(patch, 2 * step));
  // Close to, colours and their borders become those of the ground that is about to fade in.
  const likeness = 0.9 * smoothstep(0.5, MAP_VANISHES * 0.8, zoomOf(patch));
  const dapple = DAPPLE * grainOf(patch);
  const nearLand = -3 * step / scale;

  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at += FIELDS) {
      const x = (left + column * step + 0.5) / scale;
      const y = (top + row * step + 0.5) / scale;
      const shore = shoreAt(world, x, y) - Math.max(0, -x, -y, x - WORLD_SPAN, y - WORLD_SPAN);
      samples[at + Field.Shore] = shore;
      if (shore < nearLand) {
        samples[at + Field.Mottle] = fractalNoise(1, x / 700, y / 700, 2);
        continue;
      }
      const bendX = noise(2, x / WARP.width, y / WARP.width);
      const u = x + WARP.depth * bendX;
      const v = y + WARP.depth * noise(3, x / WARP.width, y / WARP.width);
      const height = heightAt(world, u, v);
      samples[at + Field.Mottle] = fractalNoise(4, x / dapple, y / dapple, 2) + bendX / 3;
      samples[at + Field.Height] = height;
      samples[at + Field.RiseEast] = (heightAt(world, u + SLOPE_RUN, v) - height) / SLOPE_RUN;
      samples[at + Field.RiseSouth] = (heightAt(world, u, v + SLOPE_RUN) - height) / SLOPE_RUN;
      samples[at + Field.Snow] = sampleLayer(tints.snow, x, y);
      samples[at + Field.Red] = sampleLayer(tints.red, u, v);
      samples[at + Field.Green] = sampleLayer(tints.green, u, v);
      samples[at + Field.Blue] = sampleLayer(tints.blue, u, v);
      if (likeness === 0 || shore < 0) continue;
      const exact = groundColour(atlas.biomeOfWorldTile(biomeTileAt(world, x, y)));
      for (let i = 0; i < 3; i++) samples[at + Field.Red + i] = lerp(samples[at + Field.Red + i]!, exact[i]!, likeness);
    }
  }
  return { step, left, top, columns, samples };
}
