import { assert } from "@std/assert";
import { Camera } from "../../../game/render/camera.ts";
import { landBounds } from "../../../game/render/land_bounds.ts";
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
