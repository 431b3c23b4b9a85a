import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import {
  around,
  type Body,
  contains,
  distance,
  enclosing,
  length,
  nearestTile,
  overlaps,
  type Point,
  samePoint,
  tilesOf,
} from "../../../core/math/grid.ts";
import { FIXED, randomTile } from "./maps.ts";

const ORIGIN = { x: 0, y: 0 };
const body: fc.Arbitrary<Body> = fc.tuple(randomTile(-6, 6), fc.integer({ min: 1, max: 3 }))
  .map(([corner, span]) => ({ ...corner, span }));

Deno.test("from a 2x2 body on (4,4) to (5,5), (3,3) and (6,6) are 1 tile away and (7,5) is 2", () => {
  const bear = { x: 4, y: 4, span: 2 };
  assertEquals(tilesOf(bear), [{ x: 4, y: 4 }, { x: 5, y: 4 }, { x: 4, y: 5 }, { x: 5, y: 5 }]);
  assertEquals(distance(bear, { x: 3, y: 3 }), 1);
  assertEquals(distance(bear, { x: 6, y: 6 }), 1);
  assertEquals(distance(bear, { x: 7, y: 5 }), 2);
  assertEquals(distance(bear, { x: 5, y: 5 }), 0);
});

Deno.test("a diagonal is one tile for the rules, and its true length for a journey", () => {
  assertEquals(distance(ORIGIN, { x: 3, y: -4 }), 4);
  assertEquals(length(ORIGIN, { x: 3, y: -4 }), 5);
});

Deno.test("distance is between the nearest tiles of two bodies, either way round", async () => {
  await fc.assert(
    fc.property(body, body, (a, b) => {
      const gaps = tilesOf(a).flatMap((p) => tilesOf(b).map((q) => Math.max(Math.abs(p.x - q.x), Math.abs(p.y - q.y))));
      assertEquals([distance(a, b), distance(b, a)], [Math.min(...gaps), Math.min(...gaps)]);
    }),
    FIXED,
  );
});

Deno.test("rectangles overlap exactly when they share a tile", async () => {
  const rectOf = ({ x, y, span = 1 }: Body) => ({ x, y, width: span, height: span });
  await fc.assert(
    fc.property(body, body, (a, b) => {
      const shared = tilesOf(a).some((p) => tilesOf(b).some((q) => samePoint(p, q)));
      assertEquals(overlaps(rectOf(a), rectOf(b)), shared);
      assertEquals(tilesOf(a).some(({ x, y }) => contains(rectOf(b), x, y)), shared);
    }),
    { ...FIXED, numRuns: 300 },
  );
});

Deno.test("a rectangle round points keeps its margin on every side", () => {
  assertEquals(around({ x: 5, y: 7 }, 2), { x: 3, y: 5, width: 5, height: 5 });
  assertEquals(enclosing([{ x: 4, y: -1 }, { x: 1, y: 0 }], 2), { x: -1, y: -3, width: 8, height: 6 });
});

Deno.test("the nearest tile is in the nearest ring, and is the straightest there", async () => {
  await fc.assert(
    fc.property(fc.array(randomTile(-5, 5), { maxLength: 8 }), (free) => {
      const rank = (tile?: Point) => tile && 100 * distance(tile, ORIGIN) + length(tile, ORIGIN);
      const best = free.filter((tile) => distance(tile, ORIGIN) <= 4).sort((a, b) => rank(a)! - rank(b)!)[0];
      assertEquals(rank(nearestTile(ORIGIN, 4, (tile) => free.some((other) => samePoint(tile, other)))), rank(best));
    }),
    FIXED,
  );
});
