/** A `Saver` with no browser behind it. */
import type { Command, Game } from "../../core/mod.ts";
import { loadGame } from "../../game/mod.ts";
import { encodeSave, packWorld, type SaveFile } from "../../game/saves/encode.ts";
import type { Listing, SaveStore, Slot } from "../../game/saves/slots.ts";
import type { Snapshot } from "../../game/saves/snapshot.ts";
import { Saver } from "../../game/session/saver.ts";
import { content } from "./content.ts";
import { must } from "./games.ts";
import { present } from "./present.ts";

export class MemoryStore implements SaveStore {
  readonly files: Map<Slot, SaveFile> = new Map();
  full = false;

  list(): Promise<Listing[]> {
    const listings = [...this.files].map(([slot, { header }]) => ({ slot, header }));
    return Promise.resolve(listings.sort((a, b) => Date.parse(b.header.savedAt) - Date.parse(a.header.savedAt)));
  }

  read(slot: Slot): Promise<Uint8Array<ArrayBuffer>> {
    return Promise.resolve(this.fileIn(slot).bytes);
  }

  write(slot: Slot, file: SaveFile): Promise<void> {
    if (this.full) return Promise.reject(new Error("The disk is full."));
    this.files.set(slot, file);
    return Promise.resolve();
  }

  rename(): Promise<void> {
    return Promise.resolve();
  }

  async move(from: Slot, to: Slot): Promise<void> {
    await this.write(to, this.fileIn(from));
    await this.remove(from);
  }

  remove(slot: Slot): Promise<void> {
    this.files.delete(slot);
    return Promise.resolve();
  }

  fileIn(slot: Slot): SaveFile {
    return present(this.files.get(slot), `Nothing is in ${slot}.`);
  }

  gameIn(slot: Slot): Game {
    return loadGame(this.fileIn(slot).bytes, content);
  }
}

/** Saves the run "r". Its `encode` answers a few milliseconds later, as a worker does. */
export function saverOf(game: Game, store: MemoryStore): Saver {
  const encodeNow = (snapshot: Snapshot) => encodeSave(snapshot, packWorld(game.world));
  const encode = (snapshot: Snapshot) => new Promise<SaveFile>((done) => setTimeout(done, 5, encodeNow(snapshot)));
  return new Saver(game, { run: "r", playSeconds: 0 }, store, { encode, encodeNow });
}

export function send(saver: Saver, command: Command): void {
  saver.beforeCommand();
  saver.afterCommand(must(saver.game, command));
}
