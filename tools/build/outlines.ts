/** Writes what `game/cargo/outlines.ts` reads. */
import svgpath from "svgpath";
import { END_OF_OUTLINE, END_OF_STROKES, NO_STEP, STROKES } from "../../game/cargo/outlines.ts";

type Point = readonly [x: number, y: number];

interface Segment {
  readonly letter: string;
  readonly points: readonly Point[];
}

interface Stroke {
  /** Its index in `STROKES`. */
  readonly kind: number;
  readonly steps: readonly Point[];
}

/** A curve gives way to a simpler one that strays no further from it, which is no more than rounding moves it. */
const NEAR = 0.6;

function distanceToChord([x, y]: Point, [x0, y0]: Point, [x1, y1]: Point): number {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const along = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
}

/** The one handle that stands for a cubic's two, if any does. */
function soleHandle(from: Point, first: Point, second: Point, to: Point): Point | undefined {
  const twist = (axis: 0 | 1) => to[axis] - 3 * second[axis] + 3 * first[axis] - from[axis];
  const handle = (axis: 0 | 1) => (3 * (first[axis] + second[axis]) - from[axis] - to[axis]) / 4;
  // The furthest that the two curves ever part.
  return Math.hypot(twist(0), twist(1)) * Math.sqrt(3) / 36 <= NEAR ? [handle(0), handle(1)] : undefined;
}

function simplest(from: Point, { letter, points }: Segment): Segment {
  const to = points.at(-1)!;
  if (letter === "M") return { letter, points };
  if (points.every((point) => distanceToChord(point, from, to) <= NEAR)) return { letter: "L", points: [to] };
  const handle = letter === "C" && soleHandle(from, points[0]!, points[1]!, to);
  return handle ? { letter: "Q", points: [handle, to] } : { letter, points };
}

/** Arcs become curves, since a rounded end can move an arc's centre far. Filling closes a shape by itself. */
function segmentsOf(outline: string): Segment[] {
  const segments: Segment[] = [];
  svgpath(outline).abs().unarc().unshort().iterate(([letter, ...numbers], _, x, y) => {
    const flat = letter === "H" ? [...numbers, y] : letter === "V" ? [x, ...numbers] : numbers;
    const points = flat.flatMap((across, i): Point[] => i % 2 ? [] : [[across, flat[i + 1]!]]);
    if (points.length > 0) segments.push(simplest([x, y], { letter, points }));
  });
  return segments;
}

/** Each point is rounded where it lies, so that errors do not add up along an outline. */
function strokesOf(outline: string): Stroke[] {
  let at: Point = [0, 0];
  function stepTo([x, y]: Point): Point {
    const from = at;
    at = [Math.round(x), Math.round(y)];
    return [at[0] - from[0], at[1] - from[1]];
  }
  return segmentsOf(outline).flatMap(({ letter, points }) => {
    const steps = points.map(stepTo);
    const isDrawn = letter === "M" || steps.flat().some(Boolean);
    return isDrawn ? { kind: STROKES.findIndex(([known]) => known === letter), steps } : [];
  });
}

function bytesOf(step: number): number[] {
  const byte = Math.min(255, Math.max(0, step + NO_STEP));
  return byte === 0 || byte === 255 ? [byte, ...bytesOf(step + NO_STEP - byte)] : [byte];
}

export function writeOutlines(outlines: readonly string[]): Uint8Array {
  const drawn = outlines.map(strokesOf);
  const kinds = drawn.flatMap((strokes) => [...strokes.map(({ kind }) => kind), END_OF_OUTLINE]);
  const steps = drawn.flat().flatMap(({ steps }) => steps.flat().flatMap(bytesOf));
  return new Uint8Array([...kinds, END_OF_STROKES, ...steps]);
}
