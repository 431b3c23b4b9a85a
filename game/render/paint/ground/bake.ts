import type { Brush } from "../patch.ts";
import { shade } from "./colour.ts";
import { softwareCanvas } from "./sheet.ts";
import { type Sprite, trimmed } from "./sprite.ts";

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
const SHADOW_SLANT = 0.8;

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
