import type { Content, Game, Seed } from "../../core/mod.ts";
import { STORY_COMMANDS } from "../autoplay/matrix.ts";
import { autoplay, type Plan } from "../autoplay/play.ts";
import { setUp } from "../autoplay/setup.ts";
import { InputError } from "../cli/task.ts";

const RETRIES = 20;

/** Plays the story to its end, and says how many commands that took. */
export function playCampaign(
  content: Content,
  seed: Seed,
  watching: Pick<Plan, "onProgress" | "engine"> = {},
): { game: Game; commands: number } {
  const plan = { commands: STORY_COMMANDS, monkey: false, retries: RETRIES, story: { idleDays: 0 }, ...watching };
  const { game, summary: { outcome, commands } } = autoplay(setUp(content, { seed }).game, plan);
  if (outcome !== "ending") throw new InputError(`The story was not finished. See: deno task autoplay --seed ${seed}`);
  return { game, commands };
}
