import { assert, assertEquals } from "@std/assert";
import { gradeOf, nextMoves, scoreOf } from "../../../../core/mod.ts";
import { type Fish, tackleAfter } from "../../../../core/play/crafts/games/fishing.ts";
import { foraging, isMatch, SPRIG_TRAITS } from "../../../../core/play/crafts/games/foraging.ts";
import type { Face } from "../../../../core/play/crafts/games/mining.ts";
import {
  bestMoves,
  dealPattern,
  isPlayedOut,
  MINIGAMES,
  thresholdsOf,
} from "../../../../core/play/crafts/games/pattern.ts";
import { seededRoller } from "../../../support/commands.ts";

const [REEL, HOLD, SLACK] = [0, 1, 2];

Deno.test("reeling wins 2 and takes the pull, holding takes 3 less, and slack sheds all strain for 1", () => {
  const fish: Fish = { game: "fishing", pulls: [4, 1, 4, 3, 4, 3] };
  assertEquals(tackleAfter(fish, [REEL]), { line: 2, strain: 4, snapped: false });
  assertEquals(tackleAfter(fish, [REEL, HOLD]), { line: 2, strain: 2, snapped: false });
  assertEquals(tackleAfter(fish, [REEL, HOLD, REEL]), { line: 4, strain: 6, snapped: false });
  assertEquals(tackleAfter(fish, [REEL, HOLD, REEL, SLACK]), { line: 3, strain: 0, snapped: false });
  const snap = [REEL, REEL, REEL];
  assertEquals([scoreOf(fish, snap), isPlayedOut(fish, snap)], [0, true]);
});

Deno.test("a crack goes to a side, never round the edge, through hard stone or over itself", () => {
  const ore = [..."0123#" + "2#00#" + "00000".repeat(3)].map((mark) => mark === "#" ? null : Number(mark));
  const face: Face = { game: "mining", ore, start: 5 };
  assertEquals(nextMoves(face, []), [0, 10]);
  assertEquals(nextMoves(face, [0, 1]), [2]);
  assertEquals(scoreOf(face, [0, 1, 2, 3]), 6);
  assertEquals(thresholdsOf(face), [3, 5, 6]);
  assertEquals([[0, 1, 2, 3, 8, 7, 12], [0, 1, 2], [0, 5]].map((moves) => isPlayedOut(face, moves)), [
    true,
    false,
    false,
  ]);
});

Deno.test("four sprigs match the sample, and each of the others differs in one way", () => {
  for (let seed = 0; seed < 20; seed++) {
    const { sample, sprigs } = foraging.deal(seededRoller(seed));
    const differences = sprigs.map((sprig) => SPRIG_TRAITS.filter((trait) => sprig[trait] !== sample[trait]).length);
    assertEquals(differences.toSorted().join(""), "000011111111");
    assertEquals(sprigs.map((sprig) => isMatch(sample, sprig)), differences.map((count) => count === 0));
  }
});

Deno.test("every pattern has three rising thresholds, and the highest can be reached", () => {
  for (const game of MINIGAMES) {
    for (let seed = 0; seed < 12; seed++) {
      const pattern = dealPattern(game, seededRoller(seed));
      const [thresholds, moves] = [thresholdsOf(pattern), bestMoves(pattern)];
      assert(thresholds.every((least, i) => least > (thresholds[i - 1] ?? 0)), `${game} ${seed}`);
      assert(isPlayedOut(pattern, moves));
      assertEquals(gradeOf(thresholds, scoreOf(pattern, moves)), 3);
    }
  }
});
