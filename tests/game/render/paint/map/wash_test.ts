/// <reference lib="dom" />
import { assert, assertEquals } from "@std/assert";
import { cellUnder } from "../../../../../core/world/continent/layers.ts";
import { Ground } from "../../../../../core/world/ground/ground.ts";
import { washPatch } from "../../../../../game/render/paint/map/wash.ts";
import { worldOf } from "../../../../support/games.ts";
import { content } from "../../../../support/content.ts";

const world = worldOf("1");

Deno.test("a part of a patch is washed exactly as the whole is, so patches join without seams", () => {
  const ground = new Ground(world, content);
  const [x, y] = world.rivers[0]!.points.slice(-2);
  for (const scale of [0.04, 0.085, 0.31, 1.4, 3.2]) {
    const whole = { scale, ratio: 1, left: Math.round(x! * scale) - 48, top: Math.round(y! * scale) - 48 };
    const all = washPatch(ground, { ...whole, width: 96, height: 96 });
    const part = washPatch(ground, { ...whole, left: whole.left + 37, top: whole.top + 41, width: 20, height: 20 });
    for (let row = 0; row < 20; row++) {
      const from = 4 * ((41 + row) * 96 + 37);
      assertEquals(part.slice(80 * row, 80 * row + 80), all.slice(from, from + 80));
    }
  }
});

Deno.test("burnt land shows on the map", () => {
  const ground = new Ground(world, content);
  const { x, y } = world.start;
  const greenAtStart = () => washPatch(ground, { scale: 1, ratio: 1, left: x, top: y, width: 1, height: 1 })[1]!;
  const before = greenAtStart();
  ground.setBiome(cellUnder(x, y), "ashland");
  assert(greenAtStart() < before - 20);
});
