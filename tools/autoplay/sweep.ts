/** One long game with the monkey, and the memory that it holds as it goes. */
import { type Content, type Game, parseSeed } from "../../core/mod.ts";
import { saveGame } from "../../game/mod.ts";
import { STORY_COMMANDS } from "./matrix.ts";
import { autoplay, type Summary } from "./play.ts";
import { setUp } from "./setup.ts";

/** Memory is read so many times in a game, evenly spaced. */
export const READINGS = 5;
/** The monkey gets nowhere fast, so the autoplayer first takes the story to one of these levels, or to its end. */
const START_LEVELS = [1, 3, 6, 9, Infinity];

export interface Reading {
  /** Bytes in use after a collection, array buffers included. */
  readonly heap: number;
  /** The bytes of a save. */
  readonly save: number;
}

export interface Outing {
  readonly seed: number;
  readonly commands: number;
  /** There is none for a game that threw. */
  readonly summary?: Summary;
  readonly readings: readonly Reading[];
  readonly violations: readonly string[];
}

/** Even seeds are played in the forgiving mode. */
function headStart(content: Content, seed: number): Game {
  const { game } = setUp(content, { seed: parseSeed(String(seed)), forgiving: seed % 2 === 0 });
  const level = START_LEVELS[(seed - 1) % START_LEVELS.length];
  const plan = { commands: STORY_COMMANDS, monkey: false, retries: STORY_COMMANDS, story: { idleDays: 0 }, level };
  const { game: started, summary: { violations } } = autoplay(game, plan);
  if (violations.length > 0) throw new Error(`Before the monkey began: ${violations.join(" ")}`);
  return started;
}

/** On every third seed, the autoplayer takes contracts in place of the story. */
export function outing(content: Content, seed: number, commands: number, heapInUse: () => number): Outing {
  const readings: Reading[] = [];
  let sent = 0;
  function onProgress(done: number, game: Game): void {
    sent = done;
    while (done * READINGS >= (readings.length + 1) * commands) {
      readings.push({ heap: heapInUse(), save: saveGame(game).length });
    }
  }
  const story = seed % 3 === 0 ? undefined : { idleDays: 0 };
  try {
    const { summary } = autoplay(headStart(content, seed), {
      commands,
      monkey: true,
      retries: commands,
      story,
      onProgress,
    });
    const short = sent < commands && summary.violations.length === 0 ? [`It ended early, ${summary.outcome}.`] : [];
    return { seed, commands: sent, summary, readings, violations: [...summary.violations, ...short] };
  } catch (error) {
    const violations = [`After command ${sent}: ${error instanceof Error ? error.stack : error}`];
    return { seed, commands: sent, readings, violations };
  }
}
