import { assert, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { heroOf } from "../../../core/play/game.ts";
import { History } from "../../../game/replays/history.ts";
import { type Command, replay, stateHash } from "../../../mod.ts";
import { content } from "../../support/content.ts";
import { startInField } from "../../support/games.ts";
import { present } from "../../support/present.ts";

const stride = (i: number): Command => ({ type: "step", dx: i % 2 ? -1 : 1, dy: 0 });

/** In legs of four, with the hash after each count of commands. */
function walked(commands: number): { history: History; hashes: string[] } {
  const history = new History(startInField(), 4);
  const hashes = [stateHash(history.game)];
  for (let i = 0; i < commands; i++) {
    assert(history.apply(stride(i)).ok);
    hashes.push(stateHash(history.game));
  }
  return { history, hashes };
}

Deno.test("a history rolls forward, and still replays to the present", () => {
  for (const [played, held] of [[0, 0], [4, 4], [8, 8], [9, 5], [23, 7]] as const) {
    const { history, hashes } = walked(played);
    const { drift, commands, stateHash } = replay(history.recording(), content);
    assertEquals([drift, commands, stateHash], [undefined, held, hashes[played]]);
  }
});

Deno.test("it rewinds across legs, as far as its start, to a game that records on", () => {
  const { history, hashes } = walked(10);
  for (const [back, to] of [[0, 10], [2, 8], [3, 7], [99, 4]] as const) {
    const rewound = present(history.rewound(back));
    assertEquals(stateHash(rewound.game), hashes[to]);
    rewound.apply(stride(to));
    const replayed = replay(rewound.recording(), content);
    assertEquals([replayed.drift, replayed.commands], [undefined, to - 4 + 1]);
  }
});

/** Has the rules throw as they report a move from a row, which is after they have made it. */
function withFaultFrom(row: number, work: () => void): void {
  const { push } = Array.prototype;
  Array.prototype.push = function (...items) {
    if (items[0]?.type === "moved" && items[0].from.y === row) throw new Error("Staged");
    return push.apply(this, items);
  };
  try {
    work();
  } finally {
    Array.prototype.push = push;
  }
}

Deno.test("a command that throws half way is undone, and its recording throws again", () => {
  const { history } = walked(5);
  history.apply({ type: "step", dx: 0, dy: 1 });
  const good = stateHash(history.game);
  withFaultFrom(heroOf(history.game).at.y, () => {
    assertThrows(() => history.apply(stride(1)), Error, "Staged");
    assertNotEquals(stateHash(history.game), good);
    const { drift } = replay(history.recording(), content);
    assertEquals(drift?.kind === "error" && [drift.at, String(drift.error)], [7, "Error: Staged"]);
  });
  assertEquals(stateHash(present(history.rewound(0)).game), good);
  assertEquals(replay(history.recording(), content).drift, undefined);
});

Deno.test("it rewinds past whatever cannot be rebuilt, and gives nothing if its start is unsound", () => {
  const { history, hashes } = walked(2);
  for (let i = 0; i < 3; i++) {
    history.apply({ type: "step", dx: 0, dy: 1 });
    hashes.push(stateHash(history.game));
  }
  withFaultFrom(heroOf(history.game).at.y - 1, () => {
    assertEquals(stateHash(present(history.rewound(0)).game), hashes[4]);
  });
  const broken = startInField();
  broken.state.fangs = NaN;
  assertEquals(new History(broken).rewound(0), undefined);
});
