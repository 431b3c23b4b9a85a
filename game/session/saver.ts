import { type Signal, signal } from "@preact/signals";
import type { Game, GameEvent, View } from "@theriapolis/core";
import { heroOf } from "../../core/play/game.ts";
import { packedAlready, type SaveFile } from "../saves/encode.ts";
import { type Playthrough, snapshotOf } from "../saves/snapshot.ts";
import { type Slot, writeSave } from "../saves/store.ts";
import { clerk } from "../workers/staff.ts";

/** Play since the last autosave is saved once it is this old. */
const AUTOSAVE_MS = 20_000;
const MILESTONES: readonly GameEvent["type"][] = ["journey_ended", "fight_ended", "discovered", "rested"];

/** Saves a game: when asked, after whatever matters, on a timer, and when the page is hidden. */
export class Saver {
  /** Why the last save failed, until one succeeds. */
  readonly trouble: Signal<string | undefined> = signal();
  readonly #began = performance.now();
  readonly #closing = new AbortController();
  #packedWorld: Uint8Array | undefined;
  #packing: Promise<Uint8Array> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly game: Game, readonly playthrough: Playthrough) {
    this.#packedWorld = packedAlready(game.world);
    document.addEventListener("visibilitychange", () => this.flush(), { signal: this.#closing.signal });
  }

  /** The slot that holds the start of this playthrough's latest fight. */
  get fightSlot(): Slot {
    return `fight ${this.playthrough.run}`;
  }

  /** The game as it is at the moment of the call. */
  async file(): Promise<SaveFile> {
    const playSeconds = this.playthrough.playSeconds + (performance.now() - this.#began) / 1000;
    const snapshot = snapshotOf(this.game, { ...this.playthrough, playSeconds });
    if (this.#packedWorld) return await clerk.call("encode", { snapshot, packedWorld: this.#packedWorld });
    const copy = structuredClone(snapshot);
    this.#packedWorld = await (this.#packing ??= clerk.call("pack", this.game.world));
    return await clerk.call("encode", { snapshot: copy, packedWorld: this.#packedWorld });
  }

  /** Resolves to whether the save is on disk. */
  async save(slot: Slot): Promise<boolean> {
    try {
      await writeSave(slot, await this.file());
      this.trouble.value = undefined;
    } catch (error) {
      this.trouble.value = `The game could not be saved: ${
        error instanceof Error && error.message || "storage refused it"
      }`;
    }
    return this.trouble.value === undefined;
  }

  /** A fallen hero is never autosaved over a living one. */
  autosave(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const doomed = heroOf(this.game).life.state !== "up";
    return doomed ? Promise.resolve(true) : this.save(`auto ${this.playthrough.run}`);
  }

  /** Autosaves now if there is play that has not been. */
  flush(): Promise<boolean> {
    return this.#timer === undefined ? Promise.resolve(true) : this.autosave();
  }

  autosaveAfter(events: readonly GameEvent[], view: View): void {
    this.#timer ??= setTimeout(() => this.autosave(), AUTOSAVE_MS);
    if (events.some(({ type }) => type === "fight_began")) this.save(this.fightSlot);
    else if (!view.journey && events.some(({ type }) => MILESTONES.includes(type))) this.autosave();
  }

  close(): void {
    this.#closing.abort();
    clearTimeout(this.#timer);
  }
}
