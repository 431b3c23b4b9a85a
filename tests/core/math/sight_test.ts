import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { around, type Point, tilesOf } from "../../../core/math/grid.ts";
import { fieldOfView, inSight, maskHas, type TileTest } from "../../../core/math/sight.ts";
import { find, FIXED, randomMap, randomTile, tilesOn } from "./maps.ts";

const SIDE = 12;
const FAR = 30;
const pillars = randomMap(SIDE, "....#");
const tile = randomTile(0, SIDE - 1);
const span = fc.integer({ min: 1, max: 3 });

function wallsOf(rows: readonly string[]): TileTest {
  return (x, y) => rows[y]?.[x] === "#";
}

function aSeesB(...rows: string[]): boolean {
  return inSight(find(rows, "a"), find(rows, "b"), FAR, wallsOf(rows));
}

Deno.test("a wall on the line hides what is behind it, but is seen itself", () => {
  assert(aSeesB("a..b"));
  assert(!aSeesB("a.#b"));
  assert(!aSeesB("a..", ".#.", "..b"));
  assert(inSight({ x: 0, y: 0 }, { x: 2, y: 0 }, FAR, wallsOf(["a.#"])));
});

Deno.test("a line may graze one wall", () => {
  assert(aSeesB("a#", ".b"));
  assert(aSeesB("a#.", "..b"));
  assert(aSeesB("a..", ".#b"));
  assert(!aSeesB("a#.", ".#b"));
});

Deno.test("nothing is seen between two walls that touch at a corner", () => {
  assert(!aSeesB("a#", "#b"));
  assert(!aSeesB("#a", "b#"));
});

Deno.test("a diagonal wall hides everything on one side from everything on the other", () => {
  const tiles = tilesOf({ x: -5, y: -5, span: 11 });
  for (const side of [({ x, y }: Point) => x + y, ({ x, y }: Point) => x - y]) {
    const blocks: TileTest = (x, y) => side({ x, y }) === 0;
    for (const from of tiles.filter((from) => side(from) < 0)) {
      assertEquals(tiles.filter((to) => side(to) > 0 && inSight(from, to, FAR, blocks)), []);
    }
  }
});

Deno.test("a wide body is seen if any of it is", () => {
  const blocks = wallsOf(["a.#..", "....."]);
  assert(!inSight({ x: 0, y: 0 }, { x: 3, y: 0 }, FAR, blocks));
  assert(inSight({ x: 0, y: 0 }, { x: 3, y: 0, span: 2 }, FAR, blocks));
});

Deno.test("sight ends at a circle", () => {
  const sees = (x: number, y: number) => inSight({ x: 0, y: 0 }, { x, y }, 5, () => false);
  assertEquals([sees(5, 0), sees(-3, 4), sees(6, 0), sees(4, 4)], [true, true, false, false]);
});

Deno.test("sight between any two bodies among pillars is the same both ways", async () => {
  await fc.assert(
    fc.property(pillars, tile, span, span, (rows, at, ourSpan, theirSpan) => {
      const us = { ...at, span: ourSpan };
      const them = tilesOn(rows).map((other) => ({ ...other, span: theirSpan }));
      const blocks = wallsOf(rows);
      assertEquals(them.filter((other) => inSight(us, other, 9, blocks) !== inSight(other, us, 9, blocks)), []);
    }),
    FIXED,
  );
});

Deno.test("the field of view holds exactly the tiles that some eye has in sight", async () => {
  const eyes = fc.array(tile, { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.property(pillars, eyes, fc.integer({ min: 0, max: 8 }), (rows, eyes, radius) => {
      const blocks = wallsOf(rows);
      const view = fieldOfView(eyes, radius, blocks);
      const { x, y, width } = around({ x: SIDE / 2, y: SIDE / 2 }, SIDE / 2 + radius + 1);
      const disagree = (to: Point) =>
        maskHas(view, to.x, to.y) !== eyes.some((eye) => inSight(eye, to, radius, blocks));
      assertEquals(tilesOf({ x, y, span: width }).filter(disagree), []);
    }),
    FIXED,
  );
});
