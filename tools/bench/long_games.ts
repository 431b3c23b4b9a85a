/** The games that the budgets for saves are about. Each is played once in a run. */
import { type Game, loadContent, loadGame, parseSeed, saveGame } from "../../mod.ts";
import { autoplay } from "../autoplay/play.ts";
import { progress } from "../cli/task.ts";
import { playCampaign } from "../saves/campaign.ts";
import { freshSeeds } from "./measure.ts";

export interface LongGame {
  /** Goes after the bench's name. */
  readonly suffix: string;
  /** How many campaigns' worth of commands it took, and so how many times each budget it may use. */
  readonly scale: number;
  readonly file: Uint8Array;
}

/** For a finished campaign: KB of file, and ms of the main thread, of a whole save and of a load. */
export const SAVE_BUDGETS = { size: 500, block: 10, write: 50, read: 100 } as const;

const TENFOLD = 10;
const RETRIES = 1000;
/** Commands in which to come to a moment of ease. */
const MARGIN = 500;

function isAtEase({ state }: Game): boolean {
  return !state.fight && !state.talk.current && !state.journey;
}

/** Takes contracts for so many commands, and gives a save from the next moment of ease, at which a page can take a step. */
function playOn(file: Uint8Array, commands: number): Uint8Array {
  let last: Uint8Array | undefined;
  autoplay(loadGame(file, loadContent()), {
    commands: commands + MARGIN,
    monkey: false,
    retries: RETRIES,
    onProgress(done, game) {
      if (done % 100 === 0) progress(`Playing on: ${done} of ${commands} commands`);
      if (done >= commands && isAtEase(game)) last ??= saveGame(game);
    },
  });
  if (!last) throw new Error("The game could not be played on for long enough.");
  return last;
}

let played: readonly LongGame[] | undefined;

export function longGames(): readonly LongGame[] {
  if (played) return played;
  const { game, commands } = playCampaign(loadContent(), parseSeed(freshSeeds(1)[0]!));
  const finished = saveGame(game);
  return played = [
    { suffix: "", scale: 1, file: finished },
    { suffix: "/tenfold", scale: TENFOLD, file: playOn(finished, (TENFOLD - 1) * commands) },
  ];
}
