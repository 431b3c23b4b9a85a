import { assert, assertEquals, assertFalse } from "@std/assert";
import * as fc from "fast-check";
import { overlaps } from "../../../core/math/grid.ts";
import { observeJournal } from "../../../core/play/journal/mod.ts";
import { BOARD, cardTowards, layOutBoard, type Sheet } from "../../../game/ui/dialogs/journal/board_layout.ts";
import { isDisputed, type Knot, rivalsOf, webOf } from "../../../game/ui/dialogs/journal/web.ts";
import { startGame } from "../../support/games.ts";
import { fillJournal } from "../../support/journal.ts";
import { present } from "../../support/present.ts";

const game = startGame();
fillJournal(game, 24);
const journal = observeJournal(game);
const knots = [...webOf(journal).values()];

function sheetsOf(knot: Knot): Sheet[] {
  return Array.from({ length: layOutBoard(knot).sheets }, (_, sheet) => layOutBoard(knot, sheet));
}

Deno.test("with over 300 entries, no card of any sheet covers another or leaves the board", () => {
  assert(knots.length > 300);
  for (const { cards } of knots.flatMap(sheetsOf)) {
    for (const card of cards) {
      const { x, y, width, height, knot: { key } } = card;
      assert(x >= 0 && y >= 0 && x + width <= BOARD.width && y + height <= BOARD.height, key);
      assertFalse(cards.some((other) => other !== card && overlaps(card, other)), key);
    }
  }
});

Deno.test("every neighbour of a card is threaded to it on one of its sheets, or hangs among its quarrels", () => {
  for (const knot of knots) {
    const shown = sheetsOf(knot).flatMap(({ kind, cards, threads }) =>
      kind === "quarrels" ? cards : threads.flatMap(({ from, to }) => from.knot === knot ? to : [])
    );
    for (const { to } of knot.threads) assert(shown.some((card) => card.knot === to), to.key);
  }
});

Deno.test("two accounts that contradict hang side by side, on a thread of their own kind", () => {
  const { cards, threads, kind } = layOutBoard(present(knots.find(isDisputed)));
  const [left, right] = [present(cards[0]), present(cards[1])];
  assert(kind === "dispute" && left.y === right.y && left.x < right.x);
  assertEquals(threads.filter(({ bond }) => bond === "contradicts").map(({ from, to }) => [from.x, to.x]), [
    [left.x, right.x],
  ]);
});

/** Someone of whom there are so many facts, some pairs of which contradict. */
function suspect(count: number, pairs: readonly (readonly [number, number])[]): Knot {
  const facts = Array.from({ length: count }, (_, index) => ({
    ...present(journal.facts[0]),
    id: `${index}`,
    people: ["suspect"],
    contradicts: pairs.flatMap(([a, b]) => a === index && b !== a ? `${b}` : []),
  }));
  return present(webOf({ ...journal, facts }).get("person suspect"));
}

Deno.test("three lies and the three facts that expose them share a person's first sheet", () => {
  const { threads } = layOutBoard(suspect(12, [[0, 1], [4, 5], [0, 2], [3, 1], [3, 2]]));
  assertEquals(threads.filter(({ bond }) => bond === "contradicts").length, 5);
});

Deno.test("however facts contradict, each pair is threaded across a sheet, and none hangs near without a thread", () => {
  const fact = fc.nat(13);
  fc.assert(
    fc.property(fc.array(fc.tuple(fact, fact), { maxLength: 24 }), (pairs) => {
      const centre = suspect(14, pairs);
      const sheets = sheetsOf(centre).map(({ cards, threads }) => ({
        cards,
        red: threads.flatMap(({ from, to, bond }) => bond === "contradicts" ? [[from.knot, to.knot]] : []),
      }));
      for (const { to } of centre.threads) {
        for (const rival of rivalsOf(to)) {
          assert(sheets.some(({ red }) => red.some((ends) => ends.includes(to) && ends.includes(rival))));
        }
      }
      for (const { cards, red } of sheets) {
        assert(cards.every(({ knot, rank }) => rank === "far" || !isDisputed(knot) || red.flat().includes(knot)));
        assertFalse(cards.some((card) => cards.some((other) => other !== card && overlaps(card, other))));
      }
    }),
    { seed: 1 },
  );
});

Deno.test("the arrows reach every card from the centre", () => {
  for (const { cards } of knots.flatMap(sheetsOf)) {
    const reached = new Set(cards.slice(0, 1));
    for (const card of reached) {
      for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]] as const) {
        reached.add(cardTowards(cards, card, dx, dy) ?? card);
      }
    }
    assertEquals(reached.size, cards.length);
  }
});
