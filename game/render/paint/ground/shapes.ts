/** The strokes that every drawing is made of. Lengths are in tiles. */
import type { Point } from "@theriapolis/core";
import { unit } from "../../../../core/math/hash.ts";
import { sequence } from "../../../../core/math/seed.ts";
import type { Brush } from "../patch.ts";
import { css, type Rgb } from "./colour.ts";

export const TURN = 2 * Math.PI;

/** A repeatable source of numbers in [0, 1). */
export type Random = () => number;

export function randomFrom(key: number): Random {
  const next = sequence(key);
  return () => unit(next());
}

export function between(random: Random, low: number, high: number): number {
  return low + random() * (high - low);
}

export function polar(angle: number, radius: number): Point {
  return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius };
}

/** A point anywhere in a disc about the origin. */
export function within(random: Random, radius: number): Point {
  return polar(random() * TURN, Math.sqrt(random()) * radius);
}

/** A rectangle given by its middle. */
export function box(x: number, y: number, width: number, height: number, rounding = 0.03): Path2D {
  const path = new Path2D();
  path.roundRect(x - width / 2, y - height / 2, width, height, rounding);
  return path;
}

export function oval(x: number, y: number, radius: number, otherRadius = radius, angle = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radius, otherRadius, angle, 0, TURN);
  return path;
}

export function polygon(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  path.closePath();
  return path;
}

/** A smooth shape that keeps just inside some corners. */
export function blob(corners: readonly Point[]): Path2D {
  const path = new Path2D();
  const midway = (i: number): [number, number] => {
    const [a, b] = [corners[i % corners.length]!, corners[(i + 1) % corners.length]!];
    return [(a.x + b.x) / 2, (a.y + b.y) / 2];
  };
  path.moveTo(...midway(corners.length - 1));
  corners.forEach(({ x, y }, i) => path.quadraticCurveTo(x, y, ...midway(i)));
  path.closePath();
  return path;
}

/** The corners of an uneven ring. */
export function ragged(random: Random, centre: Point, radius: number, corners: number, roughness: number): Point[] {
  const start = random() * TURN;
  return Array.from({ length: corners }, (_, i) => {
    const { x, y } = polar(start + (i + random() * 0.6) / corners * TURN, radius * (1 - random() * roughness));
    return { x: centre.x + x, y: centre.y + y };
  });
}

export function fill(pen: Brush, path: Path2D, style: string | CanvasGradient): void {
  pen.fillStyle = style;
  pen.fill(path);
}

export function outline(pen: Brush, path: Path2D, style: string, width: number): void {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.stroke(path);
}

export function dot(pen: Brush, x: number, y: number, radius: number, style: string | CanvasGradient): void {
  pen.fillStyle = style;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

export function line(pen: Brush, x0: number, y0: number, x1: number, y1: number, style: string, width: number): void {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.beginPath();
  pen.moveTo(x0, y0);
  pen.lineTo(x1, y1);
  pen.stroke();
}

/** A curved, pointed leaf from `root` to `root + reach`. */
export function blade(pen: Brush, root: Point, reach: Point, width: number, bend: number, style: string): void {
  const size = Math.hypot(reach.x, reach.y);
  const [sideX, sideY] = [-reach.y / size, reach.x / size];
  const [midX, midY] = [root.x + reach.x / 2, root.y + reach.y / 2];
  pen.fillStyle = style;
  pen.beginPath();
  pen.moveTo(root.x, root.y);
  pen.quadraticCurveTo(
    midX + sideX * (bend + width),
    midY + sideY * (bend + width),
    root.x + reach.x,
    root.y + reach.y,
  );
  pen.quadraticCurveTo(midX + sideX * (bend - width), midY + sideY * (bend - width), root.x, root.y);
  pen.fill();
}

/** One tile towards the north-west, however the pen has been turned. */
export function sunward(pen: Brush): Point {
  const { a, b } = pen.getTransform();
  return polar(-TURN * 3 / 8 - Math.atan2(b, a), 1);
}

/** How squarely something that faces `angle` on the map meets the sun, from -1 to 1. */
export function facingSun(angle: number): number {
  return -(Math.cos(angle) + Math.sin(angle)) * Math.SQRT1_2;
}

/** A raised thing: its colour, any markings, a lit and a shaded rim, and an inked edge. */
export function solid(pen: Brush, path: Path2D, colour: Rgb, rim = 0.035, markings?: () => void): void {
  const sun = sunward(pen);
  outline(pen, path, css(colour, -0.68, 0.9), 0.045);
  fill(pen, path, css(colour));
  pen.save();
  pen.clip(path);
  markings?.();
  pen.translate(-sun.x * rim / 2, -sun.y * rim / 2);
  outline(pen, path, css(colour, 0.55, 0.55), rim);
  pen.translate(sun.x * rim, sun.y * rim);
  outline(pen, path, css(colour, -0.6, 0.45), rim);
  pen.restore();
}

/** A rounded thing, brightest towards the sun. */
export function dome(pen: Brush, x: number, y: number, radius: number, colour: Rgb, path = oval(x, y, radius)): void {
  const sun = sunward(pen);
  const [litX, litY] = [x + sun.x * radius * 0.45, y + sun.y * radius * 0.45];
  const light = pen.createRadialGradient(litX, litY, 0, litX, litY, radius * 1.5);
  light.addColorStop(0, css(colour, 0.35));
  light.addColorStop(0.5, css(colour));
  light.addColorStop(1, css(colour, -0.45));
  outline(pen, path, css(colour, -0.68, 0.9), 0.04);
  fill(pen, path, light);
}

/** Draws about another origin, turned by `angle`. */
export function placed(pen: Brush, x: number, y: number, angle: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}
