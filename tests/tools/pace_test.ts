import { assertEquals } from "@std/assert";
import type { FightOutcome } from "../../core/rules/combat/turns.ts";
import { FightTally } from "../../tools/autoplay/fight_tally.ts";
import { shortfallsOf } from "../../tools/autoplay/matrix.ts";
import { content } from "../support/content.ts";

function counts(...fights: [foes: string, FightOutcome][]): number[] {
  const tally = new FightTally();
  for (const [foes, outcome] of fights) {
    tally.see([...foes]);
    tally.end(outcome);
  }
  return [tally.fights, tally.retries];
}

Deno.test("foes count as one fight however often they are met, and going back to the unbeaten is a retry", () => {
  assertEquals(counts(["ab", "victory"], ["c", "truce"]), [2, 0]);
  assertEquals(counts(["ab", "defeat"], ["b", "fled"], ["b", "victory"]), [1, 2]);
  assertEquals(counts(["a", "victory"], ["b", "defeat"], ["a", "victory"], ["b", "victory"]), [2, 1]);
});

Deno.test("a game falls short by its ending, its fights, its level or a contract", () => {
  const fine = { ending: "open_court", fights: 30, level: 10, quests: { the_source: 1 }, violations: [] };
  assertEquals(shortfallsOf(content, "open_court", fine), []);
  const changes = [{ ending: undefined }, { ending: "wrong_neck" }, { fights: 31 }, { level: 9 }, { level: 12 }];
  for (const change of [...changes, { quests: { delivery: 1 } }, { violations: ["The clock went wrong."] }]) {
    assertEquals(shortfallsOf(content, "open_court", { ...fine, ...change }).length, 1, JSON.stringify(change));
  }
});
