import type { Brush } from "../patch.ts";
import { shade } from "./colour.ts";
import { type Sheet, softwareCanvas } from "./sheet.ts";

/** A small picture, trimmed to what shows, with its top-left corner given in pixels from its anchor. */
export interface Sprite {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
}

/** What to bake. Lengths are in tiles; the anchor is the footprint's north-west corner. */
export interface Subject {
  readonly width: number;
  readonly height: number;
  /** How far the drawing may stray outside the footprint. */
  readonly overhang: number;
  /** How far its shadow falls. */
  readonly tall: number;
  readonly shadowOnly?: boolean;
  /** The pen measures in tiles from the middle of the footprint. */
  draw(pen: Brush): void;
}

export const SHADOW_STRENGTH = 0.42;
/** A shadow falls this far east for each tile that it falls south. */
export const SHADOW_SLANT = 0.8;

let easel: Brush | undefined;
let shadowEasel: Brush | undefined;

function cleared(brush: Brush | undefined, width: number, height: number): Brush {
  const { width: oldWidth = 0, height: oldHeight = 0 } = brush?.canvas ?? {};
  // An easel far larger than the sprite would make every shadow slow to blur.
  const fits = oldWidth >= width && oldHeight >= height && oldWidth * oldHeight <= 4 * width * height;
  if (!brush || !fits) return softwareCanvas(width, height);
  brush.reset();
  return brush;
}

export function bake(subject: Subject, scale: number): Sprite {
  const blur = (0.07 + subject.tall * 0.3) * scale;
  const fall = subject.tall * scale;
  const border = Math.ceil(subject.overhang * scale + (fall && blur / 2)) + 1;
  const width = Math.ceil(subject.width * scale + fall + (fall && blur / 2)) + 2 * border;
  const height = Math.ceil(subject.height * scale + fall + (fall && blur / 2)) + 2 * border;

  let pen = easel = cleared(easel, width, height);
  pen.setTransform(scale, 0, 0, scale, border + subject.width * scale / 2, border + subject.height * scale / 2);
  pen.lineJoin = pen.lineCap = "round";
  subject.draw(pen);

  if (fall > 0) {
    pen = shadowEasel = cleared(shadowEasel, width, height);
    // Drawing the body out of frame leaves only its shadow.
    const aside = subject.shadowOnly ? width : 0;
    pen.shadowColor = shade(SHADOW_STRENGTH);
    pen.shadowBlur = blur;
    pen.shadowOffsetX = fall * SHADOW_SLANT + aside;
    pen.shadowOffsetY = fall;
    pen.drawImage(easel.canvas, 0, 0, width, height, -aside, 0, width, height);
  }
  const pixels = new Int32Array(pen.getImageData(0, 0, width, height).data.buffer);
  return trimmed({ left: -border, top: -border, width, height, pixels });
}

/** Fainter pixels than this, out of 255, are not worth blending. */
const FAINTEST = 3;

export function trimmed(sprite: Sprite): Sprite {
  let [west, east, north, south] = [sprite.width, 0, sprite.height, 0];
  for (let y = 0, at = 0; y < sprite.height; y++) {
    for (let x = 0; x < sprite.width; x++) {
      if ((sprite.pixels[at++] ?? 0) >>> 24 < FAINTEST) continue;
      if (x < west) west = x;
      if (x >= east) east = x + 1;
      if (y < north) north = y;
      south = y + 1;
    }
  }
  const width = Math.max(0, east - west);
  const height = Math.max(0, south - north);
  const pixels = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = (north + y) * sprite.width + west;
    pixels.set(sprite.pixels.subarray(start, start + width), y * width);
  }
  return { left: sprite.left + west, top: sprite.top + north, width, height, pixels };
}

/** Blends a sprite in with its anchor at (x, y), in tiles. For thousands of small ones this far outruns `drawImage`. */
export function stamp(sheet: Sheet, sprite: Sprite, x: number, y: number, opacity = 1): void {
  const { width, height } = sheet.patch;
  const left = sheet.column(x) + sprite.left;
  const top = sheet.row(y) + sprite.top;
  const first = Math.max(0, -left);
  const span = Math.min(sprite.width, width - left) - first;
  const bottom = Math.min(sprite.height, height - top);
  const source = sprite.pixels;
  const target = sheet.pixels();
  const strength = Math.round(opacity * 258);
  for (let row = Math.max(0, -top); row < bottom; row++) {
    let from = row * sprite.width + first;
    let to = (top + row) * width + left + first;
    for (const end = from + span; from < end; from++, to++) {
      const over = source[from] ?? 0;
      const alpha = (over >>> 24) * strength >> 8;
      if (alpha >= 256) target[to] = over;
      else if (alpha >= FAINTEST) {
        // Red and blue are a byte apart, so one multiplication serves both.
        const under = target[to] ?? 0;
        const redBlue = Math.imul(over & 0xff00ff, alpha) + Math.imul(under & 0xff00ff, 256 - alpha) + 0x800080;
        const green = (over & 0xff00) * alpha + (under & 0xff00) * (256 - alpha) + 0x8000;
        target[to] = 0xff000000 | redBlue >>> 8 & 0xff00ff | green >>> 8 & 0xff00;
      }
    }
  }
}
