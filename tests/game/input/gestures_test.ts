import { assertAlmostEquals, assertEquals } from "@std/assert";
import { DRAG_PIXELS, Gestures, octavesOf } from "../../../game/input/gestures.ts";
import { Camera } from "../../../game/render/camera.ts";

const at = (x: number, y = 0) => ({ x, y });

function zoomAfter(events: number, deltaY: number, ctrlKey: boolean): number {
  const camera = new Camera(at(500, 500), { x: 0, y: 0, width: 4000, height: 4000 });
  camera.resize(1280, 720, 1);
  for (let event = 0; event < events; event++) {
    camera.zoomTo(camera.goalZoom * 2 ** octavesOf({ deltaY, deltaMode: 0, ctrlKey }));
    camera.update(16, at(500, 500));
  }
  return camera.goalZoom;
}

Deno.test("fifty tiny wheel events zoom as far as one big one", () => {
  assertAlmostEquals(zoomAfter(1, 200, false), 20);
  assertAlmostEquals(zoomAfter(50, 4, false), 20);
  assertAlmostEquals(zoomAfter(50, -1, true), zoomAfter(1, -50, true));
});

Deno.test("a finger that rolls a little still taps where it landed", () => {
  const gestures = new Gestures();
  gestures.press(1, at(100), DRAG_PIXELS.finger);
  assertEquals(gestures.move(1, at(110)), undefined);
  assertEquals(gestures.release(1), at(100));
});

Deno.test("a drag is no tap and no hold, even when it comes back to where it began", () => {
  const gestures = new Gestures();
  gestures.press(1, at(100), DRAG_PIXELS.finger);
  assertEquals(gestures.move(1, at(130)), { type: "drag", by: at(30) });
  assertEquals(gestures.move(1, at(100)), { type: "drag", by: at(-30) });
  assertEquals([gestures.hold(), gestures.release(1)], [undefined, undefined]);
});

Deno.test("a hold is not also a tap", () => {
  const gestures = new Gestures();
  gestures.press(1, at(100), DRAG_PIXELS.finger);
  assertEquals([gestures.hold(), gestures.release(1)], [at(100), undefined]);
});

Deno.test("fingers twice as far apart zoom by one doubling, and neither taps", () => {
  const gestures = new Gestures();
  gestures.press(1, at(100), DRAG_PIXELS.finger);
  gestures.press(2, at(150), DRAG_PIXELS.finger);
  assertEquals(gestures.move(2, at(200)), { type: "pinch", octaves: 1, about: at(150) });
  assertEquals(gestures.move(2, at(100)), undefined);
  assertEquals([gestures.release(2), gestures.release(1)], [undefined, undefined]);
});
