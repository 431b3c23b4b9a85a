import { assertAlmostEquals, assertEquals } from "@std/assert";
import { deckOver, tilesJoinedTo } from "../../../../../game/render/paint/ground/built/deck.ts";

const ROWS = [
  "=....=",
  ".=....",
  "..=...",
];
const isBridge = (x: number, y: number): boolean => ROWS[y]?.[x] === "=";
const DIAGONAL = [{ x: 0, y: 0 }, { x: 1, y: 1 }, { x: 2, y: 2 }];

Deno.test("a bridge is the same from whichever tile it is found", () => {
  for (const start of DIAGONAL) assertEquals(tilesJoinedTo(start, isBridge), DIAGONAL);
});

Deno.test("a diagonal bridge gets one straight deck", () => {
  const deck = deckOver(DIAGONAL, Math.PI / 4);
  assertAlmostEquals(deck.x, 1.5);
  assertAlmostEquals(deck.y, 1.5);
  assertAlmostEquals(deck.length, 2 * Math.SQRT2 + 1);
  assertAlmostEquals(deck.width, 1);
});
