import { assert, assertEquals, assertFalse, assertNotEquals } from "@std/assert";
import { chanceFrom } from "../../../game/audio/chance.ts";
import { compose } from "../../../game/audio/score/compose.ts";
import { isInChord, motifOf, ornamented, phraseOf } from "../../../game/audio/score/melody.ts";
import { PATIENCE, Programme } from "../../../game/audio/score/programme.ts";
import { MOODS, STYLES } from "../../../game/audio/score/styles.ts";

const KEYS = Array.from({ length: 25 }, (_, key) => key);

Deno.test("every key holds the fanfares' notes, no chord is diminished, and every rhythm fills its bar", () => {
  for (const { keys, rhythms, figures, bar } of Object.values(STYLES)) {
    for (const [tonic, { scale, verses, bridge }] of keys) {
      for (const note of [2, 4, 7, 9]) assert(scale.some((step) => (tonic + step) % 12 === note));
      for (const root of [...verses.flat(), ...bridge]) {
        assertEquals((scale[(root + 4) % 7]! - scale[root]! + 12) % 12, 7);
      }
    }
    for (const rhythm of rhythms) assertEquals(rhythm.reduce((sum, length) => sum + length), bar);
    for (const figure of figures) assertEquals(figure.length, bar);
  }
});

Deno.test("a tune agrees with its chords on the beat, moves mostly by step or third, and comes home", () => {
  const moves: number[] = [];
  for (const style of Object.values(STYLES)) {
    for (const key of KEYS) {
      const plain = motifOf(style, chanceFrom(key));
      const chords = [0, 3, 4, 0] as const;
      const tones = phraseOf(style, { motif: key % 2 ? ornamented(plain) : plain, chords, from: 2, closes: true });
      for (const { at, degree } of tones) {
        if (at % style.bar % style.beat === 0) assert(isInChord(degree, chords[Math.floor(at / style.bar)]!));
      }
      assertEquals(tones.at(-1)!.degree % 7, 0);
      moves.push(...tones.slice(1).map(({ degree }, order) => Math.abs(degree - tones[order]!.degree)));
    }
  }
  assert(Math.max(...moves) <= 7);
  assert(moves.filter((move) => move === 1 || move === 2).length > 0.65 * moves.length);
});

Deno.test("a piece keeps to one key, brings its tune back, and rests unless it is a fight's", () => {
  for (const mood of MOODS) {
    for (const key of KEYS) {
      const { notes, seconds } = compose(mood, key, key % 3);
      const { keys, leads: [lead], rest } = STYLES[mood];
      assert(keys.some(([tonic, { scale }]) => notes.every(({ pitch }) => scale.includes((pitch - tonic + 24) % 12))));
      const tune = notes.filter(({ instrument }) => instrument === lead).map(({ pitch }) => pitch);
      assert(new Set(tune).size >= 4);
      assert(tune.slice(8).join().includes(tune.slice(0, 6).join()), "its opening returns");
      const silence = seconds - notes.at(-1)!.at;
      assert(mood === "fight" ? silence < 0.3 : silence > rest[0] - 1);
    }
    assertEquals(compose(mood, 1, 0), compose(mood, 1, 0));
    assertNotEquals(compose(mood, 1, 0), compose(mood, 1, 2));
  }
});

Deno.test("music changes at once for a fight, and for a new place only once the party stays there", () => {
  const programme = new Programme(1);
  assert(programme.follow("wilds", 0));
  assertFalse(programme.follow("town", 10));
  assertFalse(programme.follow("wilds", 11));
  assertFalse(programme.follow("town", 20));
  assert(programme.follow("town", 20 + PATIENCE));
  assert(programme.follow("fight", 25));
  assert(programme.follow(undefined, 26));
  assertEquals(programme.take(26, 100), []);
});

Deno.test("each note is handed over once, and those missed by a stalled page are dropped", () => {
  const programme = new Programme(1);
  programme.follow("town", 0);
  const taken = Array.from({ length: 240 }, (_, tick) => programme.take(tick / 4, tick / 4 + 1)).flat();
  assertEquals(taken.map(({ pitch }) => pitch), compose("town", 1, 0).notes.map(({ pitch }) => pitch));
  programme.follow("fight", 100);
  programme.take(100, 101);
  const late = programme.take(110, 111);
  assert(late.length > 0 && late.every(({ at }) => at >= 110 && at < 111));
});
