import type { Rect } from "../../../../../core/math/grid.ts";
import { hashAt, mix, unit } from "../../../../../core/math/hash.ts";
import { smoothstep } from "../../../../../core/math/scalar.ts";
import type { Brush } from "../../patch.ts";
import { shade, sunlight } from "../colour.ts";
import { mottle } from "../terrain/mottle.ts";

/** A way of laying pieces in staggered rows: planks, flagstones, shingles. Lengths are in tiles. */
export interface Bond {
  readonly course: number;
  readonly length: number;
  /** How far each joint may wander, as a share of the length. */
  readonly wander: number;
  /** How much lighter or darker one piece may be than the rest. */
  readonly variety: number;
  /** How dark the shadow between rows is. */
  readonly shadow: number;
  /** The width of the shadow between rows, and of the joint between pieces. */
  readonly lap: number;
  readonly joint: number;
  /** How far the head of each piece may slip out of line. Rows are straight without it. */
  readonly slip?: number;
}

/** Pieces are widened to at least this many pixels, since finer ones cost time and add nothing. */
const NARROWEST = 2.5;
const DARK = shade(1);
const LIGHT = sunlight(1);

/**
 * Shades pieces over a ground that is already coloured, in rows along the pen's x axis. Only `area` is touched, and
 * the pattern depends on nothing but `key` and the pen's origin, so it may be laid a part at a time.
 */
export function layCourses(pen: Brush, area: Rect, bond: Bond, key: number, scale: number): void {
  const strength = smoothstep(1.2, 3.5, bond.course * scale);
  if (strength === 0) return;
  const [east, south] = [area.x + area.width, area.y + area.height];
  let current = "";
  const wash = (style: string, alpha: number, x0: number, y0: number, x1: number, y1: number): void => {
    const [left, top] = [Math.max(x0, area.x), Math.max(y0, area.y)];
    const [width, height] = [Math.min(x1, east) - left, Math.min(y1, south) - top];
    if (width <= 0 || height <= 0 || alpha < 0.015) return;
    if (style !== current) pen.fillStyle = current = style;
    pen.globalAlpha = alpha * strength;
    pen.fillRect(left, top, width, height);
  };
  const showJoints = bond.joint * scale > 0.35;
  const length = Math.max(bond.length, NARROWEST / scale);
  const slip = (bond.slip ?? 0) * scale > 0.9 ? bond.slip ?? 0 : 0;

  for (let row = Math.floor(area.y / bond.course); row * bond.course < south; row++) {
    const [top, bottom] = [row * bond.course, (row + 1) * bond.course];
    const stagger = row / 2 % 1 + unit(mix(key, row)) * bond.wander;
    const jointAt = (piece: number): number => (piece + stagger + unit(hashAt(key, piece, row)) * bond.wander) * length;
    for (let piece = Math.floor(area.x / length) - 3, start = jointAt(piece); start < east; piece++) {
      const end = jointAt(piece + 1);
      const hash = hashAt(key + 1, piece, row);
      const weathering = mottle(start / 4 + key % 16, top / 3) * 0.45;
      const tone = ((unit(hash) * 2 - 1) * 0.85 + weathering) * bond.variety;
      if (slip) wash(DARK, bond.shadow, start, top, end, top + bond.lap + (unit(mix(hash, 0)) - 0.3) * slip);
      wash(tone > 0 ? LIGHT : DARK, tone > 0 ? tone * 0.8 : -tone, start, top, end, bottom);
      if (showJoints) wash(DARK, 0.35, start, top, start + bond.joint, bottom);
      start = end;
    }
    if (!slip) wash(DARK, bond.shadow, area.x, top, east, top + bond.lap);
    wash(LIGHT, bond.shadow * 0.36, area.x, bottom - bond.lap, east, bottom);
  }
  pen.globalAlpha = 1;
}
