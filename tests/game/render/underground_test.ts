/// <reference lib="dom" />
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { contains, type Rect } from "../../../core/math/grid.ts";
import type { TileMask } from "../../../core/math/sight.ts";
import { observe, type View } from "../../../core/mod.ts";
import { Surface } from "../../../core/world/tiles/chunk.ts";
import { floorCorner } from "../../../core/world/underground.ts";
import { Camera, GROUND_ZOOM, PLAY_ZOOM } from "../../../game/render/camera.ts";
import { describeSite } from "../../../game/render/found_sites.ts";
import { onOneLevel } from "../../../game/render/levels.ts";
import { eachTile, indexIn } from "../../../game/render/paint/ground/area.ts";
import { commonestOf } from "../../../game/render/paint/ground/under/cavern.ts";
import { Troupe } from "../../../game/render/troupe.ts";
import { type Chart, Charted, chartOf } from "../../../game/render/underground/chart.ts";
import { SHROUD_GRAIN, shroudOf } from "../../../game/render/underground/shroud.ts";
import { content } from "../../support/content.ts";
import { startGame } from "../../support/games.ts";

const FIXTURES: Readonly<Record<string, string>> = { "#": "crypt_wall", "+": "door", ">": "stairs_down" };

/** The chart of a floor of which the tiles marked "x" in `known` have been seen. */
function charted(rows: readonly string[], known: readonly string[]): Chart {
  const floor: Rect = { x: 0, y: 0, width: rows[0]!.length, height: rows.length };
  const ground = {
    fixtureAt: (x: number, y: number) => content.fixtures.get(FIXTURES[rows[y]?.[x] ?? "#"] ?? ""),
    surfaceAt: () => Surface.TombSlabs,
  };
  const mask: TileMask = { ...floor, flags: Uint8Array.from(known.join(""), (mark) => Number(mark === "x")) };
  return chartOf(ground, floor, mask, mask);
}

const WEST_ROOM = ["       ", " xx    ", " xxx   ", "       "];

Deno.test("the walls round seen floor are charted, and nothing behind a door is", () => {
  const chart = charted(["#######", "#.>#..#", "#..+.>#", "#######"], WEST_ROOM);
  const drawn = [0, 1, 2, 3].map((y) =>
    [0, 1, 2, 3, 4, 5, 6].map((x) => " #.~o+"[chart.tiles[indexIn(chart, x, y)]!]).join("")
  );
  assertEquals(drawn, ["####   ", "#..#   ", "#..+   ", "####   "]);
  assertEquals(chart.stairs, [{ x: 2, y: 1, leads: "down" }]);
});

Deno.test("neither the chart nor the shroud tells what is behind a wall", async () => {
  const solid = charted(["#######", "#..####", "#..####", "#######"], WEST_ROOM);
  const behind = fc.stringMatching(/^[#.+>]{3}$/);
  await fc.assert(
    fc.property(behind, behind, (first, second) => {
      const chart = charted(["#######", `#..#${first}`, `#..#${second}`, "#######"], WEST_ROOM);
      assertEquals(chart, solid);
      assertEquals(shroudOf(chart), shroudOf(solid));
    }),
    { seed: 1, numRuns: 20 },
  );
});

Deno.test("the shroud is black on every unknown tile and on the texels that touch one, and clear in a room", () => {
  const chart = charted(Array(5).fill("......."), ["       ", " xxx   ", " xxxxx ", " xxx   ", "       "]);
  const shroud = shroudOf(chart);
  const texels = { x: 0, y: 0, width: chart.width * SHROUD_GRAIN, height: chart.height * SHROUD_GRAIN };
  const isUnknown = (x: number, y: number): boolean =>
    chart.tiles[Math.floor(y / SHROUD_GRAIN) * chart.width + Math.floor(x / SHROUD_GRAIN)] === Charted.Unknown;
  eachTile(texels, (x, y) => {
    const touches = [-1, 0, 1].some((off) => isUnknown(x + off, y) || isUnknown(x, y + off));
    if (touches) assertEquals(shroud[indexIn(texels, x, y)], 0xff000000);
  });
  assertEquals(shroud[indexIn(texels, 3.5 * SHROUD_GRAIN, 3.5 * SHROUD_GRAIN)], 0);
});

Deno.test("under a flooded floor lies the commonest dry surface", () => {
  const { ShallowWater, Mosaic, Moss } = Surface;
  assertEquals(commonestOf(Uint8Array.of(ShallowWater, ShallowWater, ShallowWater, Moss, Mosaic, Mosaic)), Mosaic);
});

const game = startGame();
const { world } = game.ground;
const [first, second] = [1, 2].map((level) => floorCorner(world, world.sites[0]!.id, level));
const FLOOR: Rect = { ...first!, width: 40, height: 30 };

Deno.test("underground the camera keeps to its floor, and never so far out that a click would travel", () => {
  const camera = new Camera({ x: 500, y: 500 }, { x: 0, y: 0, width: 8000, height: 8000 });
  camera.resize(1280, 720, 1);
  camera.zoomTo(0);
  camera.cutTo(FLOOR, FLOOR);
  assertEquals([camera.zoom, camera.centre], [PLAY_ZOOM, first]);
  camera.zoomTo(0);
  camera.pan(-1e6, 1e6);
  assert(camera.zoomedOut && camera.goalZoom >= GROUND_ZOOM);
  assertEquals(camera.centre, { x: FLOOR.x + 40, y: FLOOR.y });
});

Deno.test("two floors of one dungeon are two levels, and all the surface is one", () => {
  assertEquals([second!, world.start, { x: FLOOR.x + 39, y: FLOOR.y }].map((to) => onOneLevel(FLOOR, to)), [
    false,
    false,
    true,
  ]);
  assert(onOneLevel(world.start, { x: 0, y: 0 }));
});

Deno.test("a step that ends in a fall puts the token on the floor below at once", () => {
  const above = observe(game);
  const { id, at } = above.hero;
  const hero = { ...above.hero, at: { ...at, ...first } };
  const below: View = { ...above, hero, creatures: [hero] };
  const troupe = new Troupe(() => {}, () => true);
  troupe.settle(above);
  troupe.perform([{ type: "moved", who: id, from: at, to: { ...at, x: at.x + 1 } }], below, () => {});
  troupe.update(1);
  assertEquals([...troupe.tokens.values()].map(({ x, y }) => contains(FLOOR, x, y)), [true]);
});

Deno.test("a known site says what level it suits, until it is cleared", () => {
  const site = world.sites[0]!;
  const [before, after] = [false, true].map((isCleared) =>
    describeSite(world, content, site, isCleared).split(" · ")[1]
  );
  assertEquals([before, after], [`suits level ${game.ground.dungeonOf(site.id)!.suitedLevel}`, "cleared"]);
});
