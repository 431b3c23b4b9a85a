import { assert, assertEquals } from "@std/assert";
import { Camera } from "../../../game/render/camera.ts";
import { landBounds } from "../../../game/render/land_bounds.ts";
import { isStill } from "../../../game/render/viewing.ts";
import { worldOf } from "../../support/games.ts";

Deno.test("the furthest zoom fits the land to the window, wide or tall", () => {
  const world = worldOf();
  for (const [width, height] of [[1280, 720], [400, 800]] as const) {
    const camera = new Camera(world.start, landBounds(world));
    camera.resize(width, height, 1);
    camera.zoom = camera.minZoom;
    const places = [...world.settlements, ...world.sites].map((place) => camera.toScreen(place));
    assert(places.every(({ x, y }) => x > 0 && y > 0 && x < width && y < height - 90));
    const filled = Math.max(camera.bounds.width / width, camera.bounds.height / (height - 90)) * camera.zoom;
    assert(filled > 0.99);
  }
});

Deno.test("on a phone, a drag brings any edge of the land out from under the panels", () => {
  const corner = (width: number, height: number, way: 1 | -1) => {
    const camera = new Camera({ x: 500, y: 500 }, { x: 0, y: 0, width: 1000, height: 1000 });
    camera.resize(width, height, 1);
    camera.zoom = 1;
    camera.pan(way * 5000, way * 5000);
    return camera.toScreen(way > 0 ? { x: 0, y: 0 } : { x: 1000, y: 1000 });
  };
  assert(corner(390, 844, 1).y > 260 && corner(390, 844, -1).y < 844 - 180);
  assert(corner(844, 390, 1).x > 200 && corner(844, 390, -1).x < 844 - 200);
  assertEquals(corner(1280, 720, 1).y, 0);
});

Deno.test("with reduced motion the camera arrives in one frame, and otherwise it glides", () => {
  const [from, to] = [{ x: 500, y: 500 }, { x: 520, y: 500 }];
  for (const still of [true, false]) {
    isStill.value = still;
    const camera = new Camera(from, { x: 0, y: 0, width: 1000, height: 1000 });
    camera.resize(800, 600, 1);
    camera.zoomTo(10);
    camera.glideTo(to);
    const isGliding = camera.update(16, to);
    assertEquals([isGliding, camera.zoom === 10, camera.centre.x === to.x], [!still, still, still]);
  }
});
