import type { Content, Seed } from "../../core/mod.ts";
import { encodeRecording, Recorder } from "../../game/mod.ts";
import { STORY_COMMANDS } from "../autoplay/matrix.ts";
import { autoplay } from "../autoplay/play.ts";
import { setUp } from "../autoplay/setup.ts";
import { nameOf } from "./catalogue.ts";
import type { Trial } from "./trial.ts";

/** The most commands in each game. */
const GAMES = { opening: 1000, campaign: STORY_COMMANDS };
const RETRIES = 20;

/** The autoplayer follows the story. */
function record(seed: Seed, content: Content, commands: number): string {
  const { game } = setUp(content, { seed });
  const recorder = new Recorder(game);
  autoplay(game, { commands, monkey: false, retries: RETRIES, story: { idleDays: 0 }, recorder });
  return new TextDecoder().decode(encodeRecording(recorder.recording()));
}

/** All that some seeds generate, and games on the first of them that are recorded here and now. */
export function seedTrials(seeds: readonly Seed[], content: Content, isShort: boolean): Trial[] {
  const games = Object.entries(GAMES).slice(0, isShort ? 1 : undefined).map(([length, commands]) => ({
    name: `${nameOf(seeds[0]!)}, ${length}`,
    recording: record(seeds[0]!, content, commands),
  }));
  return [...seeds.map((seed) => ({ name: nameOf(seed), seed })), ...games];
}
