import { mix, mixText } from "../../../core/math/hash.ts";
import { lerp } from "../../../core/math/scalar.ts";
import { about, chanceFrom, oneOf } from "../chance.ts";
import { motifOf, OCTAVE, ornamented, phraseOf, type Phrasing } from "./melody.ts";
import { type Instrument, type Mood, type Progression, STYLES } from "./styles.ts";

export interface Note {
  readonly instrument: Instrument;
  /** In seconds. */
  readonly at: number;
  readonly length: number;
  /** A MIDI note. Drums have none that matters. */
  readonly pitch: number;
  readonly strength: number;
}

export interface Piece {
  /** In the order that they begin. */
  readonly notes: readonly Note[];
  /** When the next piece may begin, after this one and its rest. */
  readonly seconds: number;
}

/** The most that a player is late, in seconds. */
const LOOSENESS = 0.014;

/**
 * The `count`th piece of a mood: two bars to begin, a tune asked and answered, a bridge, and the tune again with
 * ornaments. Each mood has one theme for a `key`, which every other piece takes up, in whatever mode that piece has.
 */
export function compose(mood: Mood, key: number, count: number): Piece {
  const style = STYLES[mood];
  const { bar, beat, leads } = style;
  const chance = chanceFrom(mix(mixText(key, mood), count));
  const [tonic, { scale, verses, bridge }] = oneOf(chance, style.keys);
  const quaver = style.quaver * about(chance, 0.05);
  const motif = motifOf(style, count % 2 === 0 ? chanceFrom(mixText(key, mood)) : chance);
  const verse = oneOf(chance, verses);
  const homeward: Progression = [verse[0], verse[1], verse[3], 0];
  const from = oneOf(chance, [2, 4, 4]);
  const [figure, otherFigure] = [oneOf(chance, style.figures), oneOf(chance, style.figures)];
  const notes: Note[] = [];
  let start = 0;

  function play(instrument: Instrument, at: number, length: number, degree: number, strength: number): void {
    const octave = Math.floor(degree / OCTAVE);
    notes.push({
      instrument,
      at: (start + at) * quaver + LOOSENESS * chance(),
      length: length * quaver,
      pitch: tonic + 12 * octave + scale[degree - OCTAVE * octave]!,
      strength: strength * about(chance, 0.12),
    });
  }

  function accompany(chords: readonly number[], rises: typeof figure, strength: number): void {
    for (const chord of chords) {
      // High roots drop an octave, which keeps the bass under the tune and its moves small.
      const root = chord > 3 ? chord - OCTAVE : chord;
      rises.forEach((rise, at) => {
        if (rise !== null) {
          play("lute", at, Math.min(bar - at + 0.5, 5), root + rise, strength * (at % beat ? 0.42 : 0.6));
        }
      });
      for (const rise of [0, 4, 9]) play("pad", 0, bar, root + rise, strength * style.pad * (rise ? 0.7 : 1));
      [...style.drums ?? ""].forEach((stroke, at) => {
        if (stroke !== " ") play(stroke === "r" ? "rim" : "drum", at, 1, 0, strength * (stroke === "d" ? 0.6 : 1));
      });
      start += bar;
    }
  }

  function section(lead: Instrument, phrasing: Phrasing, rises: typeof figure, strength: number): void {
    for (const { at, length, degree } of phraseOf(style, phrasing)) {
      const swell = 0.8 + 0.2 * Math.sin(Math.PI * at / (3 * bar));
      play(lead, at, length, degree + OCTAVE, strength * swell);
    }
    accompany(phrasing.chords, rises, strength);
  }

  accompany([0, verse[3]], figure, 0.8);
  section(leads[0], { motif, chords: verse, from, closes: false }, figure, 0.9);
  section(leads[0], { motif, chords: homeward, from, closes: true }, figure, 0.95);
  section(leads[1], { motif: motifOf(style, chance), chords: bridge, from: 7, closes: false }, otherFigure, 1);
  section(leads[0], { motif: ornamented(motif), chords: verse, from, closes: false }, otherFigure, 1);
  section(leads[0], { motif, chords: homeward, from, closes: true }, figure, 0.85);
  const rest = lerp(...style.rest, chance());
  if (rest > 0) [0, 4, 7, 9].forEach((degree, order) => play("lute", order / 5, bar, degree, 0.4));
  return { notes: notes.sort((a, b) => a.at - b.at), seconds: start * quaver + rest };
}
