import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { type Board, OPEN_GROUND } from "../../../core/rules/scene.ts";
import { audibility } from "../../../core/society/hearing.ts";

/** `#` is a wall, `+` a door, and `o` a barrel. */
function boardOf(rows: readonly string[]): Board {
  const mark = (x: number, y: number) => rows[y]?.[x] ?? ".";
  return {
    ...OPEN_GROUND,
    isOpaque: (x, y) => "#+".includes(mark(x, y)),
    passageAt: (x, y) => "#o".includes(mark(x, y)) ? "blocked" : "free",
  };
}

/** From one end of a row to the other. */
function along(row: string): number {
  return audibility(boardOf([row]), { x: 0, y: 0 }, { x: row.length - 1, y: 0 }, 20);
}

Deno.test("a sound fades evenly to nothing at its reach", () => {
  assertEquals([1, 6, 11, 21, 30].map((tiles) => along(".".repeat(tiles))), [1, 0.75, 0.5, 0, 0]);
});

Deno.test("a door counts as 3 more tiles, each wall as 6, and furniture as none", () => {
  assertEquals(["..o..", "..+..", "..#..", ".#.#."].map(along), [16 / 20, 13 / 20, 10 / 20, 4 / 20]);
});

Deno.test("someone standing in a doorway hears both sides", () => {
  assertEquals(along("+...."), 16 / 20);
});

Deno.test("sound does not slip between two walls that touch at a corner", () => {
  const [a, b] = [{ x: 0, y: 0 }, { x: 1, y: 1 }];
  assertEquals(audibility(boardOf([".#", "#."]), a, b, 7), 0);
  assert(audibility(boardOf([".#", ".."]), a, b, 7) > 0);
});

Deno.test("sound carries the same both ways, and never better than in the open", () => {
  const rows = fc.array(fc.stringMatching(/^[.#+o]{10}$/), { minLength: 10, maxLength: 10 });
  const tile = fc.record({ x: fc.nat(9), y: fc.nat(9) });
  fc.assert(
    fc.property(rows, tile, tile, (rows, a, b) => {
      const level = audibility(boardOf(rows), a, b, 30);
      assertEquals(level, audibility(boardOf(rows), b, a, 30));
      assert(level >= 0 && level <= audibility(OPEN_GROUND, a, b, 30));
    }),
    { seed: 1, numRuns: 500 },
  );
});
