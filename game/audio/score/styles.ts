/** The four kinds of music, as data. Degrees count up the scale from 0, the tonic, and times are in quavers. */
import type { View } from "@theriapolis/core";
import type { Earshot } from "./earshot.ts";

export const MOODS = ["town", "wilds", "dungeon", "fight"] as const;

export type Mood = typeof MOODS[number];
export type Instrument = "lute" | "flute" | "bell" | "pad" | "drum" | "rim";

/** The root of each of four bars' chords. */
export type Progression = readonly [number, number, number, number];

export interface Mode {
  /** Semitones above the tonic. */
  readonly scale: readonly number[];
  /** Each leaves home and ends on the chord that leads back. None has the mode's diminished chord. */
  readonly verses: readonly Progression[];
  readonly bridge: Progression;
}

export interface Style {
  /** A tonic, as a MIDI note, and its mode. Every one holds D, E, G and A, which are the notes of the fanfares. */
  readonly keys: readonly (readonly [number, Mode])[];
  /** In seconds. */
  readonly quaver: number;
  /** Quavers in a bar, and from one strong beat to the next. */
  readonly bar: number;
  readonly beat: number;
  /** The lengths of a motif's notes, which fill a bar. */
  readonly rhythms: readonly (readonly number[])[];
  /** Who has the tune, and who takes it over for the bridge. */
  readonly leads: readonly [Instrument, Instrument];
  /** For each quaver of a bar, the degrees above the chord's root at which the lute plays, or a rest. */
  readonly figures: readonly (readonly (number | null)[])[];
  /** The level of the held chords. */
  readonly pad: number;
  /** For each quaver: `D` a drum, `d` a soft one, `r` its rim. */
  readonly drums?: string;
  /** The least and most seconds of silence after a piece. */
  readonly rest: readonly [number, number];
}

const IONIAN: Mode = { scale: [0, 2, 4, 5, 7, 9, 11], verses: [[0, 5, 3, 4], [0, 3, 1, 4]], bridge: [3, 0, 1, 4] };
const MIXOLYDIAN: Mode = { scale: [0, 2, 4, 5, 7, 9, 10], verses: [[0, 3, 0, 6], [0, 6, 3, 4]], bridge: [5, 3, 1, 6] };
const LYDIAN: Mode = { scale: [0, 2, 4, 6, 7, 9, 11], verses: [[0, 1, 5, 4], [0, 2, 0, 1]], bridge: [5, 2, 4, 1] };
const DORIAN: Mode = { scale: [0, 2, 3, 5, 7, 9, 10], verses: [[0, 3, 0, 6], [0, 2, 3, 4]], bridge: [2, 6, 3, 4] };
const AEOLIAN: Mode = { scale: [0, 2, 3, 5, 7, 8, 10], verses: [[0, 5, 2, 6], [0, 3, 5, 4]], bridge: [5, 6, 3, 4] };
const PHRYGIAN: Mode = { scale: [0, 1, 3, 5, 7, 8, 10], verses: [[0, 1, 0, 6], [0, 3, 2, 1]], bridge: [3, 5, 6, 1] };

const [A2, D3, E3, G3] = [45, 50, 52, 55];
const _ = null;

export const STYLES: Readonly<Record<Mood, Style>> = {
  town: {
    keys: [[G3, IONIAN], [D3, MIXOLYDIAN], [D3, IONIAN]],
    quaver: 0.36,
    bar: 6,
    beat: 3,
    rhythms: [[2, 1, 2, 1], [3, 1, 1, 1], [1, 1, 1, 3], [2, 1, 3]],
    leads: ["flute", "lute"],
    figures: [[0, 4, 7, 9, 7, 4], [0, _, 4, 9, _, 7], [0, 4, 9, 7, _, _]],
    pad: 0.3,
    rest: [25, 50],
  },
  wilds: {
    keys: [[D3, DORIAN], [G3, LYDIAN], [E3, AEOLIAN], [D3, MIXOLYDIAN]],
    quaver: 0.44,
    bar: 8,
    beat: 4,
    rhythms: [[3, 1, 4], [2, 1, 1, 4], [4, 2, 2], [1, 1, 2, 4]],
    leads: ["flute", "bell"],
    figures: [[0, 4, 7, 9, _, _, _, _], [0, _, 4, _, 9, _, 7, _], [0, 4, 9, _, _, 11, _, _]],
    pad: 0.7,
    rest: [40, 80],
  },
  dungeon: {
    keys: [[A2, PHRYGIAN], [D3, AEOLIAN], [E3, PHRYGIAN]],
    quaver: 0.52,
    bar: 8,
    beat: 4,
    rhythms: [[3, 1, 4], [4, 3, 1], [2, 2, 4]],
    leads: ["bell", "flute"],
    figures: [[0, _, _, _, _, _, 4, _], [0, _, _, 7, _, _, _, _]],
    pad: 1,
    drums: "d       ",
    rest: [30, 60],
  },
  fight: {
    keys: [[D3, AEOLIAN], [E3, DORIAN], [E3, PHRYGIAN]],
    quaver: 0.23,
    bar: 8,
    beat: 3,
    rhythms: [[3, 3, 2], [2, 1, 3, 2], [1, 1, 1, 3, 2], [3, 2, 1, 2]],
    leads: ["flute", "lute"],
    figures: [[0, 0, 4, 0, 0, 4, 7, 4], [0, _, 0, 4, _, 0, 7, 4], [0, 4, 0, 7, 4, 0, 4, 2]],
    pad: 0.55,
    drums: "D rd rDr",
    rest: [0, 0],
  },
};

/** There is no music for the dead. */
export function moodOf({ fight, over }: Pick<View, "fight" | "over">, here: Earshot): Mood | undefined {
  if (over) return undefined;
  return fight ? "fight" : here.cover === "rock" ? "dungeon" : here.inTown ? "town" : "wilds";
}
