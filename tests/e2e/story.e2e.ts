/** The story, played to its end by the autoplayer. `deno task story-check` plays many more. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as z from "zod/mini";
import { jsonOf, task } from "./run_task.ts";

const MOST_FIGHTS = 30;
const RUN = z.object({
  outcome: z.string(),
  ending: z.string(),
  level: z.int(),
  fights: z.int(),
  violations: z.tuple([]),
});

for (const [origin, seed, ending] of [["smuggler", "1", "open_court"], ["detective", "2", "wrong_neck"]] as const) {
  Deno.test(`the ${origin} plays the story through to ${ending}, with no grinding`, async () => {
    const run = jsonOf(await task("autoplay", "--origin", origin, "--seed", seed, "--ending", ending, "--json"), RUN);
    assertEquals([run.outcome, run.ending], ["ending", ending]);
    assert(run.fights <= MOST_FIGHTS, `${run.fights} fights`);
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
