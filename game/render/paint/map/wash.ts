/** The map's paint, pixel by pixel: lit land, deepening water and the ink between them. It needs no canvas. */
import { hashAt, unit } from "../../../../core/math/hash.ts";
import { clamp, lerp, smoothstep } from "../../../../core/math/scalar.ts";
import { MAP_VANISHES, type Patch } from "../patch.ts";
import { type Atlas, grainOf, type Rgb, zoomOf } from "./atlas.ts";
import { Relief } from "./relief.ts";
import { Field, FIELDS, surveyPatch } from "./survey.ts";
import { type Waters, watersOf } from "./waters.ts";

/** Tiles from the shore at which the water is open sea, and at which it is deepest. */
const SHELF = 150;
const ABYSS = 680;
/** Each contour's distance from the shore, in grains, and how strongly it shows. */
const CONTOURS = [[1, 0.26], [2.2, 0.17], [3.8, 0.1]] as const;
const FOAM: Rgb = [214, 236, 232];
const INK: Rgb = [38, 42, 40];
const STRAND: Rgb = [226, 210, 156];
const SNOW: Rgb = [226, 231, 238];
/** What full sun adds to a colour, and the share of it that full shade leaves: warm and cool. */
const SUNLIGHT: Rgb = [46, 40, 24];
const SHADE: Rgb = [0.5, 0.53, 0.64];

/** The colour being mixed for one pixel. */
class Pigment {
  red = 0;
  green = 0;
  blue = 0;

  set(red: number, green: number, blue: number): void {
    this.red = red;
    this.green = green;
    this.blue = blue;
  }

  mix(colour: Rgb, share: number): void {
    if (share <= 0) return;
    this.set(lerp(this.red, colour[0], share), lerp(this.green, colour[1], share), lerp(this.blue, colour[2], share));
  }

  /** From -1, full shade, to 1, full sun. */
  light(light: number): void {
    if (light > 0) {
      this.set(this.red + SUNLIGHT[0] * light, this.green + SUNLIGHT[1] * light, this.blue + SUNLIGHT[2] * light);
    } else {
      const { red, green, blue } = this;
      this.set(red * lerp(1, SHADE[0], -light), green * lerp(1, SHADE[1], -light), blue * lerp(1, SHADE[2], -light));
    }
  }
}

/** The patch as RGBA bytes. */
export function washPatch(atlas: Atlas, patch: Patch): Uint8ClampedArray<ArrayBuffer> {
  const { width, height, scale, ratio } = patch;
  const { step, left, top, columns, samples } = surveyPatch(atlas, patch);
  const pixels = new Uint8ClampedArray(width * height * 4).fill(255);
  const relief = new Relief(zoomOf(patch), scale);
  const waters = watersOf(patch);
  const grain = grainOf(patch);
  // The ground has no hill shading and no ink, so the map lets go of both as it gives way.
  const boldness = 1 - 0.6 * smoothstep(0.9, MAP_VANISHES, zoomOf(patch));
  const strand = 3 + 1.6 * ratio / scale;
  const pigment = new Pigment();
  const stride = columns * FIELDS;
  const line = new Float32Array(stride);

  for (let row = 0, out = 0; row < height; row++) {
    const down = (patch.top + row - top) / step;
    const above = Math.floor(down) * stride;
    for (let i = 0; i < stride; i++) line[i] = lerp(samples[above + i]!, samples[above + stride + i]!, down % 1);
    for (let column = 0; column < width; column++, out += 4) {
      const across = (patch.left + column - left) / step;
      const at = (across | 0) * FIELDS;
      const t = across - (across | 0);
      const shore = read(line, at + Field.Shore, t);
      const mottle = read(line, at + Field.Mottle, t);
      if (shore < 0) washWater(pigment, waters, -shore, mottle, grain, scale);
      else {
        const [x, y] = [(patch.left + column + 0.5) / scale, (patch.top + row + 0.5) / scale];
        const lift = read(line, at + Field.Height, t);
        relief.shine(x, y, lift, read(line, at + Field.RiseEast, t), read(line, at + Field.RiseSouth, t));
        pigment.set(read(line, at + Field.Red, t), read(line, at + Field.Green, t), read(line, at + Field.Blue, t));
        const snow = read(line, at + Field.Snow, t);
        if (snow > 0) pigment.mix(SNOW, smoothstep(0.3, 0.42, snow * (1 - 0.7 * boldness * relief.rib)));
        const tooth = unit(hashAt(0, patch.left + column, patch.top + row)) - 0.5;
        pigment.light(relief.light * boldness + 0.1 * mottle + 0.05 * tooth);
        if (shore < 2 * strand) pigment.mix(STRAND, 0.6 * smoothstep(2 * strand, 0.5 * strand, shore));
      }
      pigment.mix(INK, 0.85 * boldness * clamp(0.55 * ratio + 0.5 - Math.abs(shore) * scale, 0, 1));
      pixels[out] = pigment.red;
      pixels[out + 1] = pigment.green;
      pixels[out + 2] = pigment.blue;
    }
  }
  return pixels;
}

/** A field between one sample of a line and the next. */
function read(line: Float32Array, at: number, t: number): number {
  return lerp(line[at]!, line[at + FIELDS]!, t);
}

function washWater(
  pigment: Pigment,
  waters: Waters,
  offshore: number,
  mottle: number,
  grain: number,
  scale: number,
): void {
  const depth = offshore * (1 + 0.25 * mottle * smoothstep(SHELF / 2, 2 * SHELF, offshore));
  pigment.set(waters.shallows[0], waters.shallows[1], waters.shallows[2]);
  pigment.mix(waters.open, depth / (depth + 1.2 * grain + 0.2 * SHELF) * 1.15);
  pigment.mix(waters.deeps, smoothstep(SHELF / 2, ABYSS, depth) * (0.95 + 0.16 * mottle));
  if (offshore > 5 * grain) return;
  for (const contour of CONTOURS) {
    pigment.mix(FOAM, contour[1] * (1 - Math.abs(offshore - contour[0] * grain) * scale));
  }
}
