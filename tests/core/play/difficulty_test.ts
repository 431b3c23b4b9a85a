import { assertEquals } from "@std/assert";
import { only } from "../../support/events.ts";
import { beside, settle, startInField, summon } from "../../support/games.ts";

Deno.test("foes in sight are measured against the ambush table", () => {
  // A lone novice's budgets are about 18, 54 and 128 XP, and a footpad is worth 25.
  const looks = [1, 3, 6].map((count) => {
    const game = startInField();
    for (let i = 0; i < count; i++) summon(game, "brigand_footpad", beside(game, 12, i));
    return only(settle(game), "foe_sighted").difficulty;
  });
  assertEquals(looks, ["medium", "hard", "deadly"]);
});
