import { assert, assertAlmostEquals, assertEquals, assertStrictEquals } from "@std/assert";
import * as fc from "fast-check";
import { Glide } from "../../../game/input/gamepad/glide.ts";
import { neighbour, roundAgain } from "../../../game/input/gamepad/neighbour.ts";
import { BUTTONS, headingOf, isIdle, read, stickAt, tiltOf } from "../../../game/input/gamepad/reading.ts";
import { Repeater } from "../../../game/input/gamepad/repeat.ts";
import { inPadTerms } from "../../../game/input/gamepad/wording.ts";
import { content } from "../../support/content.ts";

const [UP, DOWN, LEFT, RIGHT] = [{ x: 0, y: -1 }, { x: 0, y: 1 }, { x: -1, y: 0 }, { x: 1, y: 0 }];

function padWith(axes: number[], values: Record<string, number> = {}) {
  return { axes, buttons: BUTTONS.map((name) => ({ value: values[name] ?? 0, pressed: (values[name] ?? 0) > 0.5 })) };
}

function tilted(degrees: number, tilt = 1) {
  return { x: tilt * Math.cos(degrees * Math.PI / 180), y: tilt * Math.sin(degrees * Math.PI / 180) };
}

Deno.test("a worn pad at rest says nothing, nor does one that lacks axes and buttons", () => {
  assert(isIdle(read([padWith([0.15, -0.15, -0.2, 0.05], { LT: 0.1 })])));
  assert(isIdle(read([{ axes: [NaN], buttons: [] }])));
  assert(!isIdle(read([padWith([0.25, 0, 0, 0])])));
});

Deno.test("past its dead zone a stick rises from nothing to 1, and keeps its direction", () => {
  assertAlmostEquals(stickAt(0.61, 0).x, 0.5);
  assertAlmostEquals(tiltOf(stickAt(1, 1)), 1);
  const axis = fc.integer({ min: -100, max: 100 }).map((value) => value / 100);
  fc.assert(
    fc.property(axis, axis, (x, y) => {
      const live = stickAt(x, y);
      assert(tiltOf(live) <= Math.min(1, Math.hypot(x, y)) + 1e-9);
      assertAlmostEquals(live.x * y, live.y * x);
      assert(live.x * x + live.y * y >= 0);
    }),
    { seed: 1 },
  );
});

Deno.test("two pads are read as one, and the triggers pull against each other", () => {
  const reading = read([padWith([0.1, 0, 0, 0], { A: 1, LT: 1 }), padWith([0, 1, 0, 0], { Left: 1, RT: 0.56 })]);
  assertEquals([...reading.down], ["A", "LT", "RT", "Left"]);
  assertEquals([reading.left, reading.cross], [DOWN, LEFT]);
  assertAlmostEquals(reading.triggers, -0.5);
});

Deno.test("a stick takes the nearest of four or eight headings", () => {
  assertEquals([0, 40, 100, 200, 300].map((degrees) => headingOf(tilted(degrees), 4)), [RIGHT, RIGHT, DOWN, LEFT, UP]);
  assertEquals(headingOf(tilted(40), 8), { x: 1, y: 1 });
  assertEquals(headingOf(tilted(0, 0.3), 8), undefined);
});

Deno.test("a heading outlasts a tremor and an easing off, and a stick's rebound takes none", () => {
  assertStrictEquals(headingOf(tilted(28), 8, RIGHT), RIGHT);
  assertEquals(headingOf(tilted(35), 8, RIGHT), { x: 1, y: 1 });
  assertStrictEquals(headingOf(tilted(0, 0.3), 8, RIGHT), RIGHT);
  assertEquals(headingOf(tilted(0, 0.1), 8, RIGHT), undefined);
  assertEquals(headingOf(tilted(180, 0.3), 8, RIGHT), undefined);
});

Deno.test("what is held is pressed at once, repeats after a pause, and makes up for no late frame", () => {
  const repeater = new Repeater<string>();
  const times = Array.from({ length: 66 }, (_, index) => 10 * index);
  assertEquals(times.filter((now) => repeater.beat("down", now)), [0, 380, 490, 600]);
  assertEquals([repeater.beat("down", 5000), repeater.beat("down", 5010)], ["repeat", undefined]);
  assertEquals([repeater.beat("up", 5020), repeater.beat("up", 5200)], ["press", undefined]);
  assertEquals([repeater.beat(undefined, 9000), repeater.beat("up", 9010)], [undefined, "press"]);
});

Deno.test("the cursor goes as far at any frame rate, and a quarter as far at half tilt", () => {
  function travelled(tilt: number, frames: number) {
    const glide = new Glide();
    return Array.from({ length: frames }, () => glide.tiles({ x: -tilt, y: 0 }, 20 / frames).x).reduce((a, b) => a + b);
  }
  assertEquals([travelled(1, 30), travelled(1, 144), travelled(0.5, 60), travelled(0, 60)], [-20, -20, -5, 0]);
});

/** Each letter is a box, of cells 40 pixels square. */
function layout(...rows: string[]) {
  const names = new Set(rows.join("").replaceAll(".", ""));
  const boxes = [...names].map((name) => {
    const [top, bottom] = [
      rows.findIndex((row) => row.includes(name)),
      rows.findLastIndex((row) => row.includes(name)),
    ];
    const [left, right] = [rows[top]!.indexOf(name), rows[top]!.lastIndexOf(name)];
    return { name, x: 40 * left, y: 40 * top, width: 40 * (right - left) + 36, height: 40 * (bottom - top) + 36 };
  });
  return (from: string, way: typeof UP, find = neighbour) =>
    find(boxes.find(({ name }) => name === from)!, boxes.filter(({ name }) => name !== from), way)?.name;
}

Deno.test("the focus keeps to its row or column, though something else is nearer", () => {
  const next = layout(
    "a....b",
    ".c....",
    "ddddd.",
    "e.f..g",
  );
  assertEquals([next("a", RIGHT), next("b", LEFT), next("b", DOWN), next("c", DOWN)], ["b", "a", "d", "d"]);
  assertEquals([next("d", DOWN), next("f", UP), next("f", RIGHT), next("a", UP)], ["e", "d", "g", undefined]);
});

Deno.test("with nothing in line the focus goes aslant, and from an end it comes round", () => {
  const next = layout(
    "ab...",
    "cd...",
    "ef...",
    "....g",
  );
  assertEquals([next("f", DOWN), next("d", RIGHT), next("g", UP)], ["g", "g", "f"]);
  assertEquals([next("b", UP, roundAgain), next("e", DOWN, roundAgain), next("c", LEFT, roundAgain)], ["f", "a", "d"]);
  assertEquals(layout("ab")("a", DOWN, roundAgain), undefined);
});

Deno.test("in any grid a press moves one place, and the opposite press comes back", () => {
  const size = fc.integer({ min: 16, max: 300 });
  fc.assert(
    fc.property(size, size, fc.nat(12), fc.constantFrom(UP, DOWN, LEFT, RIGHT), (width, height, gap, way) => {
      const boxes = Array.from({ length: 25 }, (_, i) => (
        { x: i % 5 * (width + gap), y: Math.floor(i / 5) * (height + gap), width, height }
      ));
      const there = neighbour(boxes[12]!, boxes, way);
      assertStrictEquals(there, boxes[12 + way.x + 5 * way.y]);
      assertStrictEquals(neighbour(there!, boxes, { x: -way.x, y: -way.y }), boxes[12]);
    }),
    { seed: 2 },
  );
});

Deno.test("a lesson that names a key also says what to click", () => {
  const hints = [...content.lessons.values()].flatMap(({ hints }) => hints).map(({ text }) => text);
  assertEquals(hints.filter((text) => text.includes("[") && !/click/i.test(text)), []);
  assertEquals(inPadTerms("A click on Map, or [map], flies out."), "[View] flies out.");
});

Deno.test("in the pad's terms, no lesson speaks of a click or of a direction key", () => {
  const hints = [...content.lessons.values()].flatMap(({ hints }) => hints).map(({ text }) => text);
  const isForDesk = (text: string) => /click|north|west|south|east/i.test(text);
  assert(hints.some(isForDesk));
  assertEquals(hints.map(inPadTerms).filter(isForDesk), []);
});
