/** Memory stands in for storage that is out of reach, and hands over what it holds when storage is back. */
import { type Signal, signal } from "@preact/signals";
import {
  type Change,
  type Claim,
  isManual,
  type Listing,
  newestFirst,
  type SaveStore,
  type Slot,
  type Stored,
} from "./slots.ts";
import { OutOfReach, RunTaken } from "./troubles.ts";

type Place = "disk" | "memory";

interface Held {
  readonly save: Stored;
  readonly claim: Claim | undefined;
  /** Whether the player chose its slot without seeing what the disk has there. */
  readonly blind: boolean;
}

/** The first failure may only be the news of a dropped connection. */
async function twice<T>(job: () => Promise<T>): Promise<T> {
  try {
    return await job();
  } catch (error) {
    if (error instanceof OutOfReach) return await job();
    throw error;
  }
}

export class StandIn implements SaveStore {
  /** Why saves are not reaching the disk, until they do. */
  readonly trouble: Signal<string | undefined> = signal();
  readonly #held = new Map<Slot, Held>();
  /** The outcome of the latest write to each slot. */
  readonly #latest = new Map<Slot, Promise<Place>>();
  #listedBlind = false;
  #recovery: Promise<void> | undefined;

  constructor(readonly disk: SaveStore) {}

  /** Whether closing the page would lose a save. */
  get holdsSaves(): boolean {
    return this.#held.size > 0;
  }

  async list(neededRun?: string): Promise<Listing[]> {
    if (this.trouble.peek()) await this.recover();
    const onDisk = await twice(() => this.disk.list()).catch((error: Error) => {
      this.trouble.value = error.message;
    });
    if (!onDisk && neededRun && ![...this.#held.values()].some(({ claim }) => claim?.run === neededRun)) {
      throw new OutOfReach(this.trouble.peek());
    }
    this.#listedBlind = !onDisk;
    const held = [...this.#held.values()].map(({ save: { bytes: _, ...listing } }) => ({ ...listing, inMemory: true }));
    return newestFirst([...held, ...(onDisk ?? []).filter(({ slot }) => !this.#held.has(slot))]);
  }

  async read(slot: Slot): Promise<Uint8Array<ArrayBuffer>> {
    return this.#held.get(slot)?.save.bytes ?? await twice(() => this.disk.read(slot));
  }

  /** A run whose autosave is in memory is this page's already. */
  async claim(run: string): Promise<Claim> {
    return this.#held.get(`auto ${run}`)?.claim ?? await twice(() => this.disk.claim(run));
  }

  write(change: Change): Promise<Place> {
    const { promise: outcome, resolve } = Promise.withResolvers<Place>();
    for (const slot of [...change.saves.map(({ slot }) => slot), ...change.removes ?? []]) {
      this.#latest.set(slot, outcome);
    }
    resolve(this.#write(change, (slot) => this.#latest.get(slot) === outcome));
    return outcome;
  }

  async #write(change: Change, isLatest: (slot: Slot) => boolean): Promise<Place> {
    const { claim, saves, removes = [] } = change;
    const blind = saves.some(({ slot }) => isManual(slot) && (this.#listedBlind || this.#held.get(slot)?.blind));
    try {
      if (!blind && !this.holdsSaves) {
        const place = await this.disk.write(change);
        this.trouble.value = undefined;
        return place;
      }
    } catch (error) {
      if (!(error instanceof OutOfReach)) throw error;
    }
    for (const save of saves) if (isLatest(save.slot)) this.#held.set(save.slot, { save, claim, blind });
    for (const slot of removes.filter(isLatest)) this.#held.delete(slot);
    // A save that has been overtaken is dropped, so it is only as safe as the one that overtook it.
    const later = saves.filter(({ slot }) => !isLatest(slot)).map(({ slot }) => this.#latest.get(slot));
    await Promise.all([this.recover(), ...later]);
    return saves.some(({ slot }) => this.#held.has(slot)) ? "memory" : "disk";
  }

  async rename(slot: Slot, name: string | undefined): Promise<void> {
    const held = this.#held.get(slot);
    if (held) this.#held.set(slot, { ...held, save: { ...held.save, name } });
    else await twice(() => this.disk.rename(slot, name));
  }

  async move(from: Slot, to: Slot): Promise<void> {
    const held = this.#held.get(from);
    if (!held) return await twice(() => this.disk.move(from, to));
    this.#held.delete(from);
    this.#held.set(to, { ...held, save: { ...held.save, slot: to } });
  }

  async remove(slot: Slot): Promise<void> {
    if (!this.#held.delete(slot)) await twice(() => this.disk.remove(slot));
  }

  /** Tries the disk again, and moves to it whatever is in memory. */
  recover(): Promise<void> {
    return this.#recovery ??= this.#handOver();
  }

  async #handOver(): Promise<void> {
    try {
      const onDisk = await this.disk.list();
      while (this.holdsSaves) {
        const [held] = this.#held.values();
        await this.#putAway(held!, onDisk);
        if (this.#held.get(held!.save.slot) === held) this.#held.delete(held!.save.slot);
      }
      this.trouble.value = undefined;
    } catch (error) {
      this.trouble.value = error instanceof OutOfReach ? error.message : "The browser's storage is full.";
    } finally {
      this.#recovery = undefined;
    }
  }

  /** A save goes beside, never over, one that the player has not seen or that another tab has made. */
  async #putAway({ save, claim, blind }: Held, onDisk: readonly Listing[]): Promise<void> {
    try {
      if (!blind || !onDisk.some(({ slot }) => slot === save.slot)) {
        return void await this.disk.write({ claim, saves: [save] });
      }
    } catch (error) {
      if (!(error instanceof RunTaken)) throw error;
    }
    await this.disk.write({ saves: [{ ...save, slot: `recovered ${save.header.run} ${save.header.savedAt}` }] });
  }
}
