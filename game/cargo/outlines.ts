/** Icons as bytes. Each point is a step from the one before, in whole units, and is guessed from the last step. */
import { bitLength, type Coder, Numbers, Odds, Reader } from "./coder.ts";

/** SVG's letter for each, and how many points it has. */
export const STROKES = [["M", 1], ["L", 1], ["Q", 2], ["C", 3]] as const;
const END_OF_OUTLINE = STROKES.length;
const KINDS = END_OF_OUTLINE + 1;
/** A point's role is its stroke's kind and its place in the stroke, or for the first place the kind before. */
const PLACES = KINDS + 2;
const SIZES = 8;
const CASES = STROKES.length * PLACES * SIZES;

export type Step = readonly [x: number, y: number];

export interface Stroke {
  /** Its index in `STROKES`. */
  readonly kind: number;
  readonly steps: readonly Step[];
}

/** Gives what codes a signed number, with odds for each role and each size of a number that is known already. */
function signed(coder: Coder): (role: number, known: number, number: number) => number {
  const sizes = new Numbers(coder, CASES);
  const signs = new Odds(coder, CASES, 255, 255);
  return (role, known, number) => {
    const which = role * SIZES + Math.min(SIZES - 1, bitLength(Math.abs(known)));
    const size = sizes.code(which, Math.abs(number));
    return size > 0 && signs.code(which, +(number < 0)) ? -size : size;
  };
}

/** A step is told along the axis that the last kept closer to, and then as its drift from the last one's heading. */
function stepCoder(coder: Coder): (role: number, given?: Step) => Step {
  const [along, across] = [signed(coder), signed(coder)];
  let last: Step = [1, 0];
  /** Which way the outline last bent. */
  let bend = 1;
  return (role, given = [0, 0]) => {
    const axis = Math.abs(last[1]) > Math.abs(last[0]) ? 1 : 0;
    const other = axis ? 0 : 1;
    const sense = Math.sign(last[axis]);
    const run = sense * along(role, last[axis], sense * given[axis]);
    const ahead = Math.round(run * last[other] / last[axis]);
    const side = (axis ? -sense : sense) * bend;
    const drift = across(role, run, side * (given[other] - ahead));
    const rise = ahead + side * drift;
    const step: Step = axis ? [rise, run] : [run, rise];
    if (drift < 0) bend = -bend;
    if (run || rise) last = step;
    return step;
  };
}

/** Gives what codes one outline after another. To read one, give it none. */
export function outlineCoder(coder: Coder): (given?: readonly Stroke[]) => Stroke[] {
  const kinds = new Numbers(coder, KINDS * KINDS);
  const codeStep = stepCoder(coder);
  return (given = []) => {
    const strokes: Stroke[] = [];
    while (true) {
      const before = strokes.at(-1)?.kind ?? END_OF_OUTLINE;
      const next = given[strokes.length];
      const kind = kinds.code(before * KINDS + (strokes.at(-2)?.kind ?? END_OF_OUTLINE), next?.kind ?? END_OF_OUTLINE);
      if (kind === END_OF_OUTLINE) return strokes;
      const steps: Step[] = [];
      for (let i = 0; i < STROKES[kind]![1]; i++) {
        steps.push(codeStep(kind * PLACES + (i === 0 ? before : KINDS + i - 1), next?.steps[i]));
      }
      strokes.push({ kind, steps });
    }
  };
}

/** Gives what reads the next outline, as an SVG path to be filled. */
export function outlineReader(bytes: Uint8Array): () => string {
  const read = outlineCoder(new Reader(bytes));
  return () => {
    const path: (string | number)[] = [];
    let [x, y] = [0, 0];
    for (const { kind, steps } of read()) {
      path.push(STROKES[kind]![0]);
      for (const step of steps) path.push(x += step[0], y += step[1]);
    }
    return path.join(" ");
  };
}
