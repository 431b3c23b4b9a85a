import { assert, assertEquals } from "@std/assert";
import { layOut, type Pin } from "../../../game/render/overlay/place_layout.ts";

const WINDOW = { width: 400, height: 400 };
const AWAY = { x: 20, y: 20 };
const CAPITAL: Pin = { at: { x: 200, y: 200 }, rank: 1, radius: 15, name: { width: 100, height: 22 } };

function hamlet(dx: number, dy: number): Pin {
  return { at: { x: 200 + dx, y: 200 + dy }, rank: 5, radius: 3 };
}

Deno.test("a name hemmed in by lesser markers hides one of them", () => {
  const pins = [CAPITAL, hamlet(0, 29), hamlet(0, -29), hamlet(60, 0), hamlet(-60, 0)];
  const { shown } = layOut(pins, WINDOW, AWAY);
  assert(shown[0]?.nameAt);
  assertEquals(shown.length, 4);
});

Deno.test("a name hides nothing when it has a clear side", () => {
  const { shown } = layOut([CAPITAL, hamlet(0, 29)], WINDOW, CAPITAL.at);
  assertEquals([shown.length, shown[0]?.nameAt], [2, { x: 200, y: 171 }]);
});

Deno.test("a marker that would overlap a greater one is left out", () => {
  const { shown } = layOut([CAPITAL, hamlet(10, -10)], WINDOW, AWAY);
  assertEquals(shown.map(({ pin }) => pin), [CAPITAL]);
});

Deno.test("a kept marker shows beside a greater one, whose name goes elsewhere", () => {
  const { shown } = layOut([CAPITAL, { ...hamlet(0, 16), radius: 9, isKept: true }], WINDOW, AWAY);
  assertEquals([shown.length, shown[0]?.nameAt], [2, { x: 200, y: 171 }]);
});

Deno.test("a name moves from under a quest's pin, and the marker stays", () => {
  const below = { x: 188, y: 215, width: 24, height: 34 };
  const [capital] = layOut([CAPITAL], WINDOW, AWAY, [below]).shown;
  assert(capital?.nameAt && capital.nameAt.y < CAPITAL.at.y);
});
