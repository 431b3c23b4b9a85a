import { assert, assertEquals, assertFalse } from "@std/assert";
import { overlaps } from "../../../core/math/grid.ts";
import { observeJournal } from "../../../core/play/journal/mod.ts";
import { BOARD, cardTowards, layOutBoard, type Sheet } from "../../../game/ui/dialogs/journal/board_layout.ts";
import { isDisputed, type Knot, webOf } from "../../../game/ui/dialogs/journal/web.ts";
import { startGame } from "../../support/games.ts";
import { fillJournal } from "../../support/journal.ts";
import { present } from "../../support/present.ts";

const game = startGame();
fillJournal(game, 24);
const knots = [...webOf(observeJournal(game)).values()];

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

Deno.test("every neighbour of a card is threaded to it on one of its sheets", () => {
  for (const knot of knots) {
    const threaded = sheetsOf(knot).flatMap(({ threads }) => threads.filter(({ from }) => from.knot === knot));
    assertEquals(new Set(threaded.map(({ to }) => to.knot.key)), new Set(knot.threads.map(({ to }) => to.key)));
  }
});

Deno.test("two accounts that contradict hang side by side, on a thread of their own kind", () => {
  const { cards, threads, isDispute } = layOutBoard(present(knots.find(isDisputed)));
  const [left, right] = [present(cards[0]), present(cards[1])];
  assert(isDispute && left.y === right.y && left.x < right.x);
  assertEquals(threads.filter(({ bond }) => bond === "contradicts").map(({ from, to }) => [from.x, to.x]), [
    [left.x, right.x],
  ]);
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
