/** The story, played to its end by the autoplayer. `deno task story-check` plays many more. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import * as z from "zod/mini";
import { shortfallsOf } from "../../tools/autoplay/matrix.ts";
import { content } from "../support/content.ts";
import { jsonOf, task } from "./run_task.ts";

const RUN = z.object({
  outcome: z.string(),
  ending: z.string(),
  fights: z.int().check(z.positive()),
  level: z.int(),
  quests: z.record(z.string(), z.int()),
  violations: z.tuple([]),
});
const GAMES = [
  { origin: "detective", class: "covenant_keeper", seed: "6", ending: "open_court" },
  { origin: "smuggler", class: "muzzle_speaker", seed: "7", ending: "quiet_pardon" },
];

for (const game of GAMES) {
  Deno.test(`the ${game.origin} plays the story through to ${game.ending} in 30 fights at most, with no contract`, async () => {
    const flags = Object.entries(game).flatMap(([name, value]) => [`--${name}`, value]);
    const run = jsonOf(await task("autoplay", ...flags, "--json"), RUN);
    assertEquals([run.outcome, run.ending], ["ending", game.ending]);
    assertEquals(shortfallsOf(content, game.ending, run), []);
  });
}

Deno.test("autoplay and story-check refuse what they cannot play", async () => {
  const calls = [
    [["autoplay", "--kill", "vos"], 'Did you mean "voss"?'],
    [["autoplay", "--no-story", "--idle", "3"], "need the story"],
    [["story-check", "--only", "nothing"], "No game's name"],
  ] as const;
  for (const [args, words] of calls) {
    const { code, err } = await task(...args);
    assertEquals(code, 2);
    assertStringIncludes(err, words);
  }
});
