/** The one way from a file to a game that the page can play. No slot is touched until the file has proved sound. */
import { type Content, type Game, observe } from "../../core/mod.ts";
import { callsForCopy, type Changes } from "./aside/changes.ts";
import { decodeSave, readHeader } from "./decode.ts";
import { parsePlayTime, SaveError, type SaveHeader } from "./header.ts";
import { storedStartOf, type TakenUp, takeUpRun } from "./loading.ts";
import type { SaveStore } from "./slots.ts";

export interface Host {
  readonly contentFor: (header: SaveHeader) => Promise<Content>;
  /** Whether the player wants to go on. `copying` is what would change, if that calls for a copy. */
  readonly agrees: (copying?: Changes) => Promise<boolean>;
}

export interface Playable {
  readonly game: Game;
  readonly playSeconds: number;
  /** A copy has none, and is to be played as a new run. */
  readonly claim?: TakenUp;
  readonly fightStart?: Uint8Array;
}

/** Whatever the checks have missed is then a refusal, and not an error screen in place of the game in hand. */
export function checkShows(game: Game): void {
  try {
    observe(game);
  } catch (cause) {
    throw new SaveError("This save is damaged: its game cannot be shown.", { cause });
  }
}

/** Gives nothing if the player declines, and rejects with a `SaveError` if the file cannot be opened. */
export async function openToPlay(bytes: Uint8Array, store: SaveStore, host: Host): Promise<Playable | undefined> {
  const content = await host.contentFor(readHeader(bytes));
  const start = performance.now();
  const { game, header, changes } = decodeSave(bytes, content, { withoutMissingPacks: true });
  performance.measure("load-save", { start });
  checkShows(game);
  const isCopy = callsForCopy(changes);
  if (!await host.agrees(isCopy ? changes : undefined)) return undefined;
  const playSeconds = parsePlayTime(header.realPlayTime);
  if (isCopy) return { game, playSeconds };
  const { fight } = game.state;
  const [claim, stored] = await Promise.all([
    takeUpRun(store, header),
    fight && storedStartOf(store, content, header, fight),
  ]);
  return { game, playSeconds, claim, ...fight && { fightStart: stored ?? bytes } };
}
