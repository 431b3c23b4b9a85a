import { type Game, heroOf } from "../../core/play/game.ts";
import { shownWhereabouts } from "../../core/play/observe.ts";
import { sheetOf } from "../../core/rules/sheet.ts";
import { flatten } from "./flat.ts";
import { APP_VERSION, formatPlayTime, SAVE_VERSION, type SaveHeader } from "./header.ts";

/** What a save records of the playing, beside the game itself. */
export interface Playthrough {
  readonly run: string;
  readonly playSeconds: number;
}

/** All of a save but its world, fixed at one moment: it can be kept while play goes on, or posted to a worker. */
export interface Snapshot {
  readonly header: Omit<SaveHeader, "checksum">;
  /** A flattened `GameState`. */
  readonly state: Uint8Array;
}

const LOWEST_TIER = 5;

export function snapshotOf(game: Game, { run, playSeconds }: Playthrough): Snapshot {
  const { world, state, content } = game;
  const hero = heroOf(game);
  const { level, title } = sheetOf(content, hero.build);
  const entered = world.settlements.filter(({ id }) => state.discovered.includes(id));
  const header = {
    version: SAVE_VERSION,
    appVersion: APP_VERSION,
    worldSeed: world.seed,
    stageHashes: world.stageHashes,
    packs: [...content.packs, ...state.aside?.packs ?? []],
    run,
    playerName: hero.name,
    playerTitle: `Level ${level} ${title}`,
    playerTier: Math.min(LOWEST_TIER, ...entered.map(({ tier }) => tier)),
    place: shownWhereabouts(game, hero.at).name,
    inFight: state.fight !== null,
    inGameSeconds: state.clock,
    realPlayTime: formatPlayTime(playSeconds),
    savedAt: new Date().toISOString(),
  };
  return { header, state: flatten(state) };
}
