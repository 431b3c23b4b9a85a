import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { distance, type Point, samePoint } from "../../../core/math/grid.ts";
import { cutsCorner, explore, findPath, findPathNear, TAKEN, type Terrain, WALL } from "../../../core/math/path.ts";
import { find, FIXED, randomMap, randomTile, tilesOn } from "./maps.ts";

const COSTS: Readonly<Record<string, number>> = { "#": WALL, "o": TAKEN, "~": 2, "^": 5 };
const SIDE = 7;
const map = randomMap(SIDE, ".....~~^##o");
const tile = randomTile(0, SIDE - 1);
/** Halves add up exactly, so costs can be compared for equality. */
const diagonal = fc.constantFrom(1, 1.5, 2);

function terrainOf(rows: readonly string[], diagonal = 1): Terrain {
  const bounds = { x: 0, y: 0, width: rows[0]!.length, height: rows.length };
  return { bounds, cost: (x, y) => COSTS[rows[y]![x]!] ?? 1, diagonal, cheapest: 1 };
}

function fromAToB(...rows: string[]): Point[] | undefined {
  return findPath(terrainOf(rows), find(rows, "a"), find(rows, "b"));
}

/** The rules of one step, written out apart from the search. Infinity for a step that is not allowed. */
function stepCost({ cost, diagonal }: Terrain, from: Point, to: Point): number {
  if (distance(from, to) !== 1 || cost(to.x, to.y) === TAKEN) return Infinity;
  if (from.x === to.x || from.y === to.y) return cost(to.x, to.y);
  return cost(from.x, to.y) === WALL || cost(to.x, from.y) === WALL ? Infinity : cost(to.x, to.y) * diagonal;
}

function pathCost(terrain: Terrain, from: Point, path: readonly Point[] | undefined): number {
  return path?.reduce((total, step, i) => total + stepCost(terrain, path[i - 1] ?? from, step), 0) ?? Infinity;
}

/** The least cost to every tile, by trying every step until nothing improves. */
function bruteForce(terrain: Terrain, tiles: readonly Point[], from: Point): (to: Point) => number {
  let best = tiles.map((to) => samePoint(to, from) ? 0 : Infinity);
  for (let improved = true; improved;) {
    const next = tiles.map((to, i) =>
      Math.min(best[i]!, ...tiles.map((by, j) => best[j]! + stepCost(terrain, by, to)))
    );
    improved = next.some((cost, i) => cost < best[i]!);
    best = next;
  }
  return ({ x, y }) => best[y * SIDE + x]!;
}

Deno.test("a path leaves out its start and ends on its goal", () => {
  assertEquals(fromAToB("a.b"), [{ x: 1, y: 0 }, { x: 2, y: 0 }]);
  assertEquals(findPath(terrainOf(["."]), { x: 0, y: 0 }, { x: 0, y: 0 }), []);
});

Deno.test("a diagonal step cannot cut a wall's corner, but can brush past someone", () => {
  assertEquals(fromAToB("a#", "#b"), undefined);
  assertEquals(fromAToB("a#", ".b"), [{ x: 0, y: 1 }, { x: 1, y: 1 }]);
  assertEquals(fromAToB("ao", "ob"), [{ x: 1, y: 1 }]);
  assertEquals(fromAToB("aob"), undefined);
  const cuts = (...rows: string[]) => cutsCorner(terrainOf(rows).cost, find(rows, "a"), find(rows, "b"));
  assertEquals([cuts("a#", ".b"), cuts("a.", "#b"), cuts("ao", "ob"), cuts("ab", "##")], [true, true, false, false]);
});

Deno.test("a search stays in its bounds wherever they lie, and asks about each tile once", () => {
  const asked: string[] = [];
  const cost = (x: number, y: number) => asked.push(`${x},${y}`) && 1;
  const terrain = { bounds: { x: -1, y: 70, width: 3, height: 2 }, cost, diagonal: 1, cheapest: 1 };
  assertEquals(findPath(terrain, { x: -1, y: 70 }, { x: 2, y: 70 }), undefined);
  assertEquals(asked.sort(), ["-1,70", "-1,71", "0,70", "0,71", "1,70", "1,71"]);
  assertEquals(findPath(terrain, { x: -2, y: 70 }, { x: 0, y: 70 }), undefined);
  assertEquals(explore(terrain, { x: 0, y: 70 }, 9).costTo({ x: 5, y: 69 }), Infinity);
});

Deno.test("a path is legal and as cheap as any, and is missing only when there is none", async () => {
  await fc.assert(
    fc.property(map, diagonal, tile, (rows, diagonal, from) => {
      const terrain = terrainOf(rows, diagonal);
      const least = bruteForce(terrain, tilesOn(rows), from);
      for (const to of tilesOn(rows)) {
        const path = findPath(terrain, from, to);
        assertEquals(path !== undefined, least(to) < Infinity);
        assertEquals(pathCost(terrain, from, path), least(to));
        if (path) assertEquals(path.at(-1) ?? from, to);
      }
    }),
    FIXED,
  );
});

Deno.test("a path to near a goal ends on the cheapest accepted tile in range", async () => {
  const accept = ({ x, y }: Point) => (x + y) % 3 !== 0;
  await fc.assert(
    fc.property(map, diagonal, tile, tile, fc.integer({ min: 0, max: 3 }), (rows, diagonal, from, to, slack) => {
      const terrain = terrainOf(rows, diagonal);
      const goals = tilesOn(rows).filter((goal) => distance(goal, to) <= slack && accept(goal));
      const path = findPathNear(terrain, from, to, slack, accept);
      assertEquals(pathCost(terrain, from, path), Math.min(...goals.map(bruteForce(terrain, tilesOn(rows), from))));
      if (path) assert(goals.some((goal) => samePoint(goal, path.at(-1) ?? from)));
    }),
    FIXED,
  );
});

Deno.test("exploring reaches exactly the tiles within its limit, cheapest first", async () => {
  await fc.assert(
    fc.property(map, diagonal, tile, fc.integer({ min: 0, max: 9 }), (rows, diagonal, from, limit) => {
      const terrain = terrainOf(rows, diagonal);
      const tiles = tilesOn(rows);
      const least = bruteForce(terrain, tiles, from);
      const expected = tiles.map((to) => least(to) <= limit ? least(to) : Infinity);
      const reach = explore(terrain, from, limit);
      assertEquals(tiles.map(reach.costTo), expected);
      assertEquals(tiles.map((to) => pathCost(terrain, from, reach.pathTo(to))), expected);
      assertEquals(reach.tiles().map(least), expected.filter(Number.isFinite).sort((a, b) => a - b));
    }),
    FIXED,
  );
});

Deno.test("a search is not misled by the one before it, nor by one that its terrain makes meanwhile", () => {
  const maze = () => fromAToB("a#...", ".#.#.", "...#b");
  const open = terrainOf(["...", "...", "..."], 2);
  const nested: Terrain = { ...open, cost: () => maze() ? 1 : WALL };
  assertEquals(maze()?.length, 10);
  assertEquals(findPath(nested, { x: 0, y: 1 }, { x: 2, y: 1 }), [{ x: 1, y: 1 }, { x: 2, y: 1 }]);
  assertEquals(maze()?.length, 10);
});
