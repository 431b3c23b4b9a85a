import type { Point } from "@theriapolis/core";
import type { Camera } from "../camera.ts";
import { allIcons } from "../icons.ts";
import { BODY_FACE } from "../palette.ts";
import type { Pen } from "../patches/compose.ts";

/** What one frame's overlays draw with. The pen works in CSS pixels. */
export interface Easel {
  readonly pen: Pen;
  readonly width: number;
  readonly height: number;
  readonly zoom: number;
  readonly ratio: number;
  /** A point of the world on the screen. */
  at(point: Point): Point;
  /** The middle of a tile, or of a body so many tiles wide, on the screen. */
  middleOf(tile: Point, span?: number): Point;
}

export function easelFor(pen: Pen, camera: Camera): Easel {
  return easelOver(pen, camera, camera.toScreen({ x: 0, y: 0 }));
}

/** `origin` is where the world's north-west corner falls. */
export function easelOver(pen: Pen, frame: Pick<Easel, "width" | "height" | "zoom" | "ratio">, origin: Point): Easel {
  const { width, height, zoom, ratio } = frame;
  const at = ({ x, y }: Point) => ({ x: origin.x + x * zoom, y: origin.y + y * zoom });
  return {
    pen,
    width,
    height,
    zoom,
    ratio,
    at,
    middleOf: ({ x, y }, span = 1) => at({ x: x + span / 2, y: y + span / 2 }),
  };
}

/** Draws as if on a smaller screen, so that everything but the world's own distances comes out so many times as large. */
export function magnified<T>(easel: Easel, scale: number, draw: (easel: Easel) => T): T {
  const { pen, width, height, zoom, ratio } = easel;
  const shrunk = ({ x, y }: Point) => ({ x: x / scale, y: y / scale });
  pen.save();
  pen.scale(scale, scale);
  const drawn = draw({
    pen,
    width: width / scale,
    height: height / scale,
    zoom,
    ratio: ratio * scale,
    at: (point) => shrunk(easel.at(point)),
    middleOf: (tile, span) => shrunk(easel.middleOf(tile, span)),
  });
  pen.restore();
  return drawn;
}

export function onScreen({ width, height }: Easel, { x, y }: Point, margin: number): boolean {
  return x > -margin && y > -margin && x < width + margin && y < height + margin;
}

const MOST_STAMPS = 400;
const stamps = new Map<string, HTMLCanvasElement>();
// Those made before the icons came lack them.
allIcons.subscribe(() => stamps.clear());

/** Draws a small picture centred on a point, on whole pixels. `paint` runs once for each key, with the origin in the middle. */
export function stamp(
  easel: Easel,
  key: string,
  at: Point,
  width: number,
  height: number,
  paint: (pen: Pen) => void,
): void {
  const { pen, ratio } = easel;
  let canvas = stamps.get(`${ratio}/${key}`);
  if (!canvas) {
    if (stamps.size >= MOST_STAMPS) stamps.clear();
    stamps.set(`${ratio}/${key}`, canvas = document.createElement("canvas"));
    Object.assign(canvas, { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio) });
    const own = canvas.getContext("2d")!;
    own.setTransform(ratio, 0, 0, ratio, canvas.width / 2, canvas.height / 2);
    paint(own);
  }
  const left = Math.round(at.x * ratio - canvas.width / 2);
  const top = Math.round(at.y * ratio - canvas.height / 2);
  pen.drawImage(canvas, left / ratio, top / ratio, canvas.width / ratio, canvas.height / ratio);
}

export function disc(pen: Pen, x: number, y: number, radius: number, fill: string | CanvasGradient): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

export function ring(pen: Pen, x: number, y: number, radius: number, colour: string, width: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** Centred text on a dark plate, which can be read over a token. `size` is in CSS pixels. */
export function plate(pen: Pen, text: string, { x, y }: Point, size: number, colour: string): void {
  Object.assign(pen, { font: `700 ${size}px ${BODY_FACE}`, textAlign: "center", textBaseline: "middle" });
  const width = pen.measureText(text).width + 7;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - size / 2 - 1, width, size + 2, 4);
  pen.fillStyle = "#120c08e6";
  pen.fill();
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/** Centred text with an outline. */
export function haloed(
  pen: Pen,
  text: string,
  at: Point,
  font: string,
  fill: string,
  halo: string,
  haloWidth: number,
): void {
  Object.assign(pen, {
    font,
    textAlign: "center",
    textBaseline: "middle",
    lineJoin: "round",
    fillStyle: fill,
    strokeStyle: halo,
    lineWidth: haloWidth,
  });
  pen.strokeText(text, at.x, at.y);
  pen.fillText(text, at.x, at.y);
}
