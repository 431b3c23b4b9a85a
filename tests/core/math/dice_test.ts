import { assert, assertEquals, assertNotEquals } from "@std/assert";
import * as fc from "fast-check";
import { countedRoller, formatDice, parseDice, rollEach, rollTotal } from "../../../core/math/dice.ts";
import { parseSeed } from "../../../core/math/seed.ts";
import { FIXED } from "./maps.ts";

const seed = parseSeed("otter");

Deno.test("dice are read as people type them", () => {
  for (const text of ["2d6+3", "2D6+3", " 2d6 + 3 ", "2 d 6+3", "2d6\u00a0+\u00a03", "02d06+03"]) {
    assertEquals(parseDice(text), { count: 2, sides: 6, bonus: 3 }, text);
  }
  assertEquals(parseDice("d8"), { count: 1, sides: 8, bonus: 0 });
  assertEquals(parseDice("100d100"), { count: 100, sides: 100, bonus: 0 });
});

Deno.test("a penalty may be written with the minus sign or the dash of a printed book", () => {
  for (const text of ["1d4-1", "1d4 \u2212 1", "1d4 \u2013 1"]) {
    assertEquals(parseDice(text), { count: 1, sides: 4, bonus: -1 }, text);
  }
});

Deno.test("a flat number rolls no dice", () => {
  for (const flat of [0, 4]) {
    const counter = { rolls: 0 };
    assertEquals(rollTotal(countedRoller(seed, "test", "", counter), parseDice(String(flat))!), flat);
    assertEquals(counter.rolls, 0);
  }
});

Deno.test("what is not dice, or is too many, is refused", () => {
  const wrong = ["", "d", "2d", "0d6", "2d0", "101d6", "1d101", "1d6+", "1d6+1d4", "1.5d6", "-1d6", "1 2d6", "1d6x2"];
  for (const text of wrong) assertEquals(parseDice(text), undefined, text);
});

Deno.test("dice are written in the usual way, and read back the same", async () => {
  assertEquals(["d8", "2D6 + 3", "1d4-1", "3d6+0", "7"].map((text) => formatDice(parseDice(text)!)), [
    "1d8",
    "2d6+3",
    "1d4-1",
    "3d6",
    "7",
  ]);
  const upTo100 = fc.integer({ min: 1, max: 100 });
  await fc.assert(
    fc.property(upTo100, upTo100, fc.integer({ min: -999, max: 999 }), (count, sides, bonus) => {
      assertEquals(parseDice(formatDice({ count, sides, bonus })), { count, sides, bonus });
    }),
    FIXED,
  );
});

Deno.test("a total adds each die, and the bonus once", () => {
  const faces = [2, 5, 6];
  assertEquals(rollTotal(() => faces.shift()!, { count: 3, sides: 6, bonus: -1 }), 12);
});

Deno.test("a roller made from a saved count goes on with the very next die", () => {
  const unbroken = rollEach(countedRoller(seed, "combat", "1", { rolls: 0 }), 40, 20);
  for (let stop = 0; stop <= 40; stop++) {
    const counter = { rolls: 0 };
    const before = rollEach(countedRoller(seed, "combat", "1", counter), stop, 20);
    assertEquals(counter.rolls, stop);
    assertEquals([...before, ...rollEach(countedRoller(seed, "combat", "1", { ...counter }), 40 - stop, 20)], unbroken);
  }
});

Deno.test("another seed, stream or key gives other dice", () => {
  const run = (text: string, stream: string, key: string) =>
    rollEach(countedRoller(parseSeed(text), stream, key, { rolls: 0 }), 20, 20);
  assertNotEquals(run("1", "a", "b"), run("2", "a", "b"));
  assertNotEquals(run("1", "a", "b"), run("1", "b", "a"));
  assertNotEquals(run("1", "a", "b"), run("1", "ab", ""));
  assertNotEquals(run("1", "a", "1"), run("1", "a", "2"));
});

/** Pearson's statistic for outcomes from 1 to `kinds` that should be equally likely. */
function chiSquared(outcomes: readonly number[], kinds: number): number {
  const counts = new Array<number>(kinds).fill(0);
  for (const outcome of outcomes) counts[outcome - 1]!++;
  const expected = outcomes.length / kinds;
  return counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
}

/** A fair die exceeds these one time in a thousand. */
const CHI_SQUARED_LIMIT = { 20: 43.82, 36: 66.62 };

Deno.test("a d20 is fair, both within a fight and on the first roll of each", () => {
  const inOne = rollEach(countedRoller(seed, "combat", "1", { rolls: 0 }), 20_000, 20);
  const firsts = inOne.map((_, fight) => countedRoller(seed, "combat", String(fight), { rolls: 0 })(20));
  for (const faces of [inOne, firsts]) {
    assert(faces.every((face) => Number.isInteger(face) && face >= 1 && face <= 20));
    assert(chiSquared(faces, 20) < CHI_SQUARED_LIMIT[20]);
  }
});

Deno.test("one die says nothing of the next", () => {
  const roll = countedRoller(seed, "combat", "1", { rolls: 0 });
  const pairs = Array.from({ length: 18_000 }, () => 6 * (roll(6) - 1) + roll(6));
  assert(chiSquared(pairs, 36) < CHI_SQUARED_LIMIT[36]);
});
