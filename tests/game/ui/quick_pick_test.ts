import { assertEquals } from "@std/assert";
import { countedRoller } from "../../../core/math/dice.ts";
import { foraging, PICKS } from "../../../core/play/crafts/games/foraging.ts";
import { picksScoring } from "../../../game/ui/dialogs/gather/quick_pick.ts";

Deno.test("a quick pick makes every pick, and scores just what is asked", () => {
  for (let seed = 0; seed < 20; seed++) {
    const patch = foraging.deal(countedRoller(`${seed}`, "quick pick", "", { rolls: 0 }));
    const picks = picksScoring(patch, 2);
    assertEquals([new Set(picks).size, foraging.score(patch, picks)], [PICKS, 2]);
  }
});
