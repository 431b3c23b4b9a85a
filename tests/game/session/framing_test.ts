import { assert, assertEquals } from "@std/assert";
import { type Screen, shotOf, showsAll } from "../../../game/session/framing.ts";
import { present } from "../../support/present.ts";

/** Twenty tiles by ten, with a log over the five by four at the bottom right. */
const SCREEN: Screen = { width: 800, height: 400, panels: [{ x: 600, y: 240, width: 200, height: 160 }] };
const SHOT = { centre: { x: 10, y: 5 }, zoom: 40 };

Deno.test("a body under a panel, or past the edge, is not shown", () => {
  assert(showsAll(SCREEN, SHOT, [{ x: 13, y: 7 }]));
  assert(!showsAll(SCREEN, SHOT, [{ x: 13, y: 7, span: 3 }]));
  assert(!showsAll(SCREEN, SHOT, [{ x: 16, y: 7 }]));
  assert(!showsAll(SCREEN, SHOT, [{ x: -1, y: 2 }]));
});

Deno.test("a shot that serves is kept", () => {
  assertEquals(shotOf(SCREEN, SHOT, [{ x: 2, y: 2 }, { x: 13, y: 7 }]), SHOT);
});

Deno.test("the camera takes the short way out from under a panel", () => {
  const bodies = [{ x: 8, y: 5 }, { x: 18, y: 6 }];
  const shot = present(shotOf(SCREEN, SHOT, bodies));
  assert(showsAll(SCREEN, shot, bodies));
  assert(Math.abs(shot.centre.x - 10) < 0.5 && shot.centre.y > 6 && shot.centre.y < 7);
});

Deno.test("bodies too far apart have no shot until the zoom is wider", () => {
  const bodies = [{ x: 0, y: 0 }, { x: 25, y: 0 }];
  assertEquals(shotOf(SCREEN, SHOT, bodies), undefined);
  assert(shotOf(SCREEN, { ...SHOT, zoom: 20 }, bodies));
});
