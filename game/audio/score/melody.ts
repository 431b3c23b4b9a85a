/** Tunes, in degrees of a scale and in quavers. */
import { type Chance, oneOf } from "../chance.ts";
import type { Progression, Style } from "./styles.ts";

/** One bar's idea: each note's length, and how far it lies from the first. */
export type Motif = readonly { readonly length: number; readonly rise: number }[];

export interface Tone {
  readonly at: number;
  readonly length: number;
  readonly degree: number;
}

export const OCTAVE = 7;
const TRIAD = [0, 2, 4];
/** The degrees that a tune keeps to, where 0 is its tonic. Lower, it would tangle with the lute. */
const COMPASS = Array.from({ length: 12 }, (_, index) => index - 1);

export function isInChord(degree: number, root: number): boolean {
  return TRIAD.includes((degree - root + 2 * OCTAVE) % OCTAVE);
}

function nearest(degrees: readonly number[], aim: number): number {
  return degrees.reduce((best, degree) => Math.abs(degree - aim) < Math.abs(best - aim) ? degree : best);
}

function chordTone(root: number, aim: number): number {
  return nearest(COMPASS.filter((degree) => isInChord(degree, root)), aim);
}

/** It moves mostly by step, and turns back after a leap. */
export function motifOf({ rhythms }: Style, chance: Chance): Motif {
  let [rise, move] = [0, 0];
  return oneOf(chance, rhythms).map((length) => {
    const note = { length, rise };
    rise += move = Math.abs(move) > 1 ? -Math.sign(move) : oneOf(chance, [1, 1, -1, -1, 2, -2]);
    return note;
  });
}

function inverted(motif: Motif): Motif {
  return motif.map(({ length, rise }) => ({ length, rise: -rise }));
}

/** Its longest note gives its last quaver to a neighbour. */
export function ornamented(motif: Motif): Motif {
  const longest = motif.reduce((best, note) => note.length > best.length ? note : best);
  return motif.flatMap((note) =>
    note === longest ? [{ ...note, length: note.length - 1 }, { length: 1, rise: note.rise + 1 }] : note
  );
}

/** A motif laid over a chord from near `aim`. Strong and long notes belong to the chord, and the rest pass between. */
function fitted(motif: Motif, { beat }: Style, root: number, aim: number, start: number): Tone[] {
  const first = chordTone(root, aim);
  let [at, degree, before] = [0, first, 0];
  return motif.map(({ length, rise }) => {
    const move = rise - before;
    // Leaning the way it was going, so that a tie goes with the motif.
    const wanted = degree + move + 0.1 * Math.sign(move);
    const free = COMPASS.filter((other) => move === 0 || other !== degree);
    degree = nearest(at % beat === 0 || length >= beat ? free.filter((other) => isInChord(other, root)) : free, wanted);
    const tone = { at: start + at, length, degree };
    [at, before] = [at + length, rise];
    return tone;
  });
}

export interface Phrasing {
  readonly motif: Motif;
  readonly chords: Progression;
  /** The degree that it sets out from. */
  readonly from: number;
  /** Whether it comes home to the tonic, or is left open. */
  readonly closes: boolean;
}

/** Four bars: the motif, the motif again higher, an answer that turns it over, and a long note with a breath after it. */
export function phraseOf(style: Style, { motif, chords, from, closes }: Phrasing): Tone[] {
  const { bar } = style;
  const tones = fitted(motif, style, chords[0], from, 0);
  const last = () => tones.at(-1)!.degree;
  tones.push(...fitted(motif, style, chords[1], tones[0]!.degree + 1.6, bar));
  tones.push(...fitted(closes ? motif : inverted(motif), style, chords[2], (last() + from) / 2, 2 * bar));
  const degree = closes ? nearest([0, OCTAVE], last()) : chordTone(chords[3], last() - 0.6);
  return [...tones, { at: 3 * bar, length: bar - 2, degree }];
}
