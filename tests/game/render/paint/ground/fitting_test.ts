import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import type { TileTest } from "../../../../../core/math/sight.ts";
import { eachTile } from "../../../../../game/render/paint/ground/area.ts";
import {
  doorTurn,
  EAST,
  footprintAt,
  joinedOutline,
  joinsAt,
  NORTH,
  SOUTH,
  walledSide,
} from "../../../../../game/render/paint/ground/fixtures/fitting.ts";

function marked(mark: string, rows: readonly string[]): TileTest {
  return (x, y) => rows[y]?.[x] === mark;
}

Deno.test("a wall joins the walls beside it, but not one that only touches its corner", () => {
  const isWall = marked("#", [
    "##.",
    ".#.",
    ".##",
  ]);
  assertEquals(joinsAt(1, 1, isWall), NORTH | SOUTH);
  assertEquals(joinsAt(1, 2, isWall), NORTH | EAST);
});

Deno.test("a joined outline runs out of its tile only on the joined sides", () => {
  const outline = joinedOutline(NORTH | EAST, 0.4);
  assertEquals(outline.filter(({ x, y }) => x < -0.5 || y > 0.5), []);
  assertEquals(outline.filter(({ y }) => y < -0.5).map(({ x }) => x).sort(), [-0.4, 0.4]);
  assertEquals(outline.filter(({ x }) => x > 0.5).map(({ y }) => y).sort(), [-0.4, 0.4]);
});

Deno.test("a block of like tiles is one object, and an L is two", () => {
  const isBed = marked("b", [
    "bb.bbb",
    "bb.b..",
    "...b..",
  ]);
  assertEquals(footprintAt(1, 1, isBed), { x: 0, y: 0, width: 2, height: 2 });
  assertEquals(footprintAt(3, 0, isBed), { x: 3, y: 0, width: 3, height: 1 });
  assertEquals(footprintAt(3, 2, isBed), { x: 3, y: 1, width: 1, height: 2 });
});

Deno.test("every tile of an object agrees on its footprint, so that no patch draws it differently", async () => {
  const row = fc.oneof(fc.constant("b".repeat(15)), fc.stringMatching(/^[b.]{15}$/));
  await fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 15, size: "max" }), (rows) => {
      const isLike = marked("b", rows);
      eachTile({ x: 0, y: 0, width: 15, height: rows.length }, (x, y) => {
        if (!isLike(x, y)) return;
        const footprint = footprintAt(x, y, isLike);
        eachTile(footprint, (x, y) => assertEquals(isLike(x, y) && footprintAt(x, y, isLike), footprint));
      });
    }),
    { seed: 1, numRuns: 25 },
  );
});

Deno.test("furniture backs on to the side with the most wall", () => {
  const isWall = marked("#", [
    ".#..",
    ".ss.",
    "####",
  ]);
  assertEquals(walledSide({ x: 1, y: 1, width: 2, height: 1 }, [0, 2], isWall), 2);
});

Deno.test("a porch faces out of the wall that holds its door, and an inner door has none", () => {
  const house = { x: 10, y: 10, width: 5, height: 4 };
  const doors = [{ x: 12, y: 13 }, { x: 10, y: 11 }, { x: 12, y: 10 }, { x: 14, y: 11 }, { x: 12, y: 11 }];
  assertEquals(doors.map((door) => doorTurn(house, door)), [0, 1, 2, 3, undefined]);
});
