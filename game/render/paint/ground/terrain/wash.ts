import type { Rect } from "../../../../../core/math/grid.ts";
import { smoothstep } from "../../../../../core/math/scalar.ts";
import type { Sheet } from "../sheet.ts";
import { GRAIN, GRAIN_SIZE } from "./mottle.ts";
import { type Focus, Pigment } from "./pigment.ts";
import { Spot } from "./spot.ts";

/** Red, green, blue, grain, nearness to an edge and sheerness. */
const CHANNELS = 6;

/** Pixels between the points that are always mixed. */
function cellSize(scale: number): number {
  return scale < 7 ? 2 : scale < 28 ? 3 : scale < 60 ? 4 : 6;
}

function pack(red: number, green: number, blue: number, gain: number): number {
  return 0xff000000 | Math.min(255, blue * gain | 0) << 16 | Math.min(255, green * gain | 0) << 8 |
    Math.min(255, red * gain | 0);
}

/** As `pack`, over a pixel of which a share shows through. */
function glaze(red: number, green: number, blue: number, gain: number, under: number, sheer: number): number {
  if (sheer === 0) return pack(red, green, blue, gain);
  return pack(
    red + (under & 255) * sheer,
    green + (under >> 8 & 255) * sheer,
    blue + (under >> 16 & 255) * sheer,
    gain,
  );
}

/**
 * Covers the sheet with the colours that `mix` makes from the fields of an area. They are mixed on a lattice fixed to the world's pixels and interpolated,
 * except in cells that an edge crosses, where every pixel is mixed.
 */
export function wash(sheet: Sheet, area: Rect, mix: (pigment: Pigment, spot: Spot, focus: Focus) => void): void {
  const { scale, left, top, width, height } = sheet.patch;
  const step = cellSize(scale);
  const focus = { pixel: 1 / scale, cell: step / scale, closeness: smoothstep(5, 18, sheet.zoom) };
  const pigment = new Pigment();
  const spot = new Spot(area, focus.closeness);
  const pixels = sheet.pixels();
  const west = Math.floor(left / step) * step;
  const columns = Math.ceil((left + width - west) / step) + 1;

  function mixPixel(x: number, y: number): void {
    spot.moveTo((x + 0.5) / scale, (y + 0.5) / scale);
    mix(pigment, spot, focus);
  }

  function mixRow(y: number): Float32Array {
    const nodes = new Float32Array(columns * CHANNELS);
    for (let column = 0, at = 0; column < columns; column++) {
      mixPixel(west + column * step, y);
      nodes[at++] = pigment.red;
      nodes[at++] = pigment.green;
      nodes[at++] = pigment.blue;
      nodes[at++] = pigment.grain;
      nodes[at++] = pigment.nearEdge ? 1 : 0;
      nodes[at++] = pigment.sheer;
    }
    return nodes;
  }

  function paintRow(y: number, nodes: Float32Array): void {
    const grainRow = (y & GRAIN_SIZE - 1) * GRAIN_SIZE;
    const pixelRow = (y - top) * width - left;
    for (let start = west, at = 0; start < left + width; start += step, at += CHANNELS) {
      const end = Math.min(start + step, left + width);
      if (nodes[at + 4] || nodes[at + CHANNELS + 4]) {
        for (let x = Math.max(start, left); x < end; x++) {
          mixPixel(x, y);
          const gain = 1 + pigment.grain * (GRAIN[grainRow + (x & GRAIN_SIZE - 1)] ?? 0);
          pixels[pixelRow + x] = glaze(
            pigment.red,
            pigment.green,
            pigment.blue,
            gain,
            pixels[pixelRow + x] ?? 0,
            pigment.sheer,
          );
        }
        continue;
      }
      const red = nodes[at] ?? 0;
      const green = nodes[at + 1] ?? 0;
      const blue = nodes[at + 2] ?? 0;
      const grain = nodes[at + 3] ?? 0;
      const sheer = nodes[at + 5] ?? 0;
      const sheerStep = ((nodes[at + CHANNELS + 5] ?? 0) - sheer) / step;
      const redStep = ((nodes[at + CHANNELS] ?? 0) - red) / step;
      const greenStep = ((nodes[at + CHANNELS + 1] ?? 0) - green) / step;
      const blueStep = ((nodes[at + CHANNELS + 2] ?? 0) - blue) / step;
      for (let x = Math.max(start, left); x < end; x++) {
        const i = x - start;
        const gain = 1 + grain * (GRAIN[grainRow + (x & GRAIN_SIZE - 1)] ?? 0);
        const under = pixels[pixelRow + x] ?? 0;
        pixels[pixelRow + x] = glaze(
          red + redStep * i,
          green + greenStep * i,
          blue + blueStep * i,
          gain,
          under,
          sheer + sheerStep * i,
        );
      }
    }
  }

  const north = Math.floor(top / step) * step;
  const between = new Float32Array(columns * CHANNELS);
  let above = mixRow(north);
  for (let start = north; start < top + height; start += step) {
    const below = mixRow(start + step);
    for (let y = Math.max(start, top); y < Math.min(start + step, top + height); y++) {
      interpolate(between, above, below, (y - start) / step);
      paintRow(y, between);
    }
    above = below;
  }
}

function interpolate(into: Float32Array, from: Float32Array, to: Float32Array, share: number): void {
  for (let i = 0; i < into.length; i++) into[i] = (from[i] ?? 0) * (1 - share) + (to[i] ?? 0) * share;
}
