/** A `Saver` with no browser behind it. */
import type { Command, Game } from "../../core/mod.ts";
import { loadGame } from "../../game/mod.ts";
import { encodeSave, packWorld, type SaveFile } from "../../game/saves/encode.ts";
import {
  type Change,
  type Claim,
  type Listing,
  newestFirst,
  type SaveStore,
  type Slot,
  type Stored,
} from "../../game/saves/slots.ts";
import type { Snapshot } from "../../game/saves/snapshot.ts";
import { OutOfReach, RunTaken, StorageFull } from "../../game/saves/troubles.ts";
import { type Outset, Saver } from "../../game/session/saver.ts";
import { content } from "./content.ts";
import { must } from "./games.ts";
import { present } from "./present.ts";

/** A disk that can be made to fail. */
export class MemoryStore implements SaveStore {
  readonly files: Map<Slot, Stored> = new Map();
  readonly #revisions = new Map<string, number>();
  full = false;
  /** How many of the next requests find it out of reach. */
  outages = 0;

  list(): Promise<Listing[]> {
    return this.#answer(() => newestFirst([...this.files.values()].map(({ bytes: _, ...listing }) => listing)));
  }

  read(slot: Slot): Promise<Uint8Array<ArrayBuffer>> {
    return this.#answer(() => this.fileIn(slot).bytes);
  }

  claim(run: string): Promise<Claim> {
    return this.#answer(() => {
      const revision = (this.#revisions.get(run) ?? 0) + 1;
      this.#revisions.set(run, revision);
      return { run, revision };
    });
  }

  write({ claim, saves, removes = [] }: Change): Promise<"disk"> {
    return this.#answer(() => {
      if (claim && claim.revision < (this.#revisions.get(claim.run) ?? 0)) throw new RunTaken();
      if (this.full) throw new StorageFull("The disk is full.");
      for (const save of saves) this.files.set(save.slot, save);
      for (const slot of removes) this.files.delete(slot);
      return "disk";
    });
  }

  async rename(slot: Slot, name: string | undefined): Promise<void> {
    await this.write({ saves: [{ ...this.fileIn(slot), name }] });
  }

  async move(from: Slot, to: Slot): Promise<void> {
    await this.write({ saves: [{ ...this.fileIn(from), slot: to }], removes: [from] });
  }

  remove(slot: Slot): Promise<void> {
    return this.#answer(() => void this.files.delete(slot));
  }

  #answer<T>(job: () => T): Promise<T> {
    if (this.outages === 0) return Promise.try(job);
    this.outages--;
    return Promise.reject(new OutOfReach("The disk is away."));
  }

  fileIn(slot: Slot): Stored {
    return present(this.files.get(slot), `Nothing is in ${slot}.`);
  }

  gameIn(slot: Slot): Game {
    return loadGame(this.fileIn(slot).bytes, content);
  }
}

/** Saves the run "r", unless told otherwise. Its `encode` answers a few milliseconds later, as a worker does. */
export function saverOf(game: Game, store: SaveStore, outset?: Partial<Outset>): Saver {
  const encodeNow = (snapshot: Snapshot) => encodeSave(snapshot, packWorld(game.world));
  const encode = (snapshot: Snapshot) => new Promise<SaveFile>((done) => setTimeout(done, 5, encodeNow(snapshot)));
  return new Saver(game, { run: "r", playSeconds: 0, ...outset }, store, { encode, encodeNow });
}

export function send(saver: Saver, command: Command): void {
  saver.beforeCommand();
  saver.afterCommand(must(saver.game, command));
}
