import { assertAlmostEquals, assertEquals } from "@std/assert";
import { Surface } from "../../../../../core/world/tiles/chunk.ts";
import { carve, FAR_OUTSIDE, reconcile } from "../../../../../game/render/paint/ground/terrain/edges.ts";
import { sample } from "../../../../../game/render/paint/ground/terrain/field.ts";

const AREA = { x: 0, y: 0, width: 11, height: 5 };
/** Three tiles wide, from x = 2 to x = 5. */
const RIVER = { x0: 3.5, y0: -5, x1: 3.5, y1: 10, width0: 3, width1: 3, line: 0, along: 0 };

function waterField(rows: readonly string[]): Float32Array {
  const field = new Float32Array(AREA.width * AREA.height).fill(FAR_OUTSIDE);
  carve(field, AREA, [RIVER]);
  const surface = Uint8Array.from(rows.join(""), (mark) => mark === "~" ? Surface.ShallowWater : Surface.Grass);
  reconcile(field, { ...AREA, surface }, (surface) => surface === Surface.ShallowWater);
  return field;
}

Deno.test("where the tiles follow a river, its edge is the line's own", () => {
  const field = waterField(Array(5).fill("..~~~......"));
  assertAlmostEquals(sample(field, AREA, 5, 2.3), 0);
  assertAlmostEquals(sample(field, AREA, 4.25, 2.3), -0.75);
});

Deno.test("a pool and an islet that exist only as tiles are painted as the tiles say", () => {
  const rows = [
    "..~~~......",
    "..~~~......",
    "..~.~...~..",
    "..~~~......",
    "..~~~......",
  ];
  const field = waterField(rows);
  const painted = Array.from({ length: 9 }, (_, i) => sample(field, AREA, i + 1.5, 2.5) < 0 ? "~" : ".");
  assertEquals(painted.join(""), ".~.~...~.");
});
