/** Writes what `game/cargo/outlines.ts` reads. */
import svgpath from "svgpath";
import { END_OF_OUTLINE, NO_STEP, STROKES } from "../../game/cargo/outlines.ts";

type Point = readonly [x: number, y: number];

interface Stroke {
  readonly letter: string;
  readonly points: readonly Point[];
}

/** A curve whose handles are this near its chord is drawn as the chord, which is no more than rounding moves it. */
const FLAT = 0.6;

function distanceToChord([x, y]: Point, [x0, y0]: Point, [x1, y1]: Point): number {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const along = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
}

/** Arcs become curves, since a rounded end can move an arc's centre far. Filling closes a shape by itself. */
function strokesOf(outline: string): Stroke[] {
  const strokes: Stroke[] = [];
  svgpath(outline).abs().unarc().unshort().iterate(([letter, ...numbers], _, x, y) => {
    const flat = letter === "H" ? [...numbers, y] : letter === "V" ? [x, ...numbers] : numbers;
    const points = flat.flatMap((across, i): Point[] => i % 2 ? [] : [[across, flat[i + 1]!]]);
    const end = points.at(-1);
    if (!end) return;
    const isLine = points.every((point) => distanceToChord(point, [x, y], end) <= FLAT);
    strokes.push(letter !== "M" && isLine ? { letter: "L", points: [end] } : { letter, points });
  });
  return strokes;
}

function bytesOf(step: number): number[] {
  const byte = Math.min(255, Math.max(0, step + NO_STEP));
  return byte === 0 || byte === 255 ? [byte, ...bytesOf(step + NO_STEP - byte)] : [byte];
}

/** Each point is rounded where it lies, so that errors do not add up along an outline. */
export function writeOutlines(outlines: readonly string[]): Uint8Array {
  const strokes: number[] = [];
  const steps: number[] = [];
  for (const outline of outlines) {
    let [x, y] = [0, 0];
    for (const { letter, points } of strokesOf(outline)) {
      strokes.push(STROKES.findIndex(([known]) => known === letter));
      for (const point of points) {
        const [nextX, nextY] = [Math.round(point[0]), Math.round(point[1])];
        steps.push(...bytesOf(nextX - x), ...bytesOf(nextY - y));
        [x, y] = [nextX, nextY];
      }
    }
    strokes.push(END_OF_OUTLINE);
  }
  return new Uint8Array([...strokes, ...steps]);
}
