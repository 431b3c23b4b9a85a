import { features } from "./features/features.ts";
import { type Signal, signal } from "@preact/signals";
import type { Game, GameEvent } from "@theriapolis/core";
import { heroOf } from "../../core/play/game.ts";
import type { SaveFile } from "../saves/encode.ts";
import type { SaveStore, Slot } from "../saves/slots.ts";
import { type Playthrough, type Snapshot, snapshotOf } from "../saves/snapshot.ts";

/** Play is saved once it has paused for this long, */
export const PAUSE_MS = 1500;
/** or has gone on unsaved for this long. */
const LONGEST_UNSAVED_MS = 20_000;
/** With no foe in sight, the state is copied no more often than this in case a fight should begin. */
const PEACE_COPY_MS = 1000;
const MILESTONES: readonly GameEvent["type"][] = ["journey_ended", "fight_ended", "discovered", "rested"];

function isMilestone(type: GameEvent["type"]): boolean {
  return MILESTONES.includes(type) || features().some(({ milestones }) => milestones?.includes(type));
}

export interface Encoder {
  encode(snapshot: Snapshot): Promise<SaveFile>;
  encodeNow(snapshot: Snapshot): SaveFile;
}

/** The game after so many changes. */
interface Moment {
  readonly snapshot: Snapshot;
  readonly changes: number;
}

/** Saves a game: when asked, after whatever matters, and when play pauses. */
export class Saver {
  /** Why the last save failed, until one succeeds. */
  readonly trouble: Signal<string | undefined> = signal();
  /** The save that retries the present or latest fight. It does not depend on the store. */
  fightStart: Uint8Array | undefined;
  /** Gives the thumbnail of each save. It is called as the save is made, even on a page that is closing. */
  picture: (() => Uint8Array<ArrayBuffer> | undefined) | undefined;
  readonly #began = performance.now();
  readonly #underWay = new Set<Promise<unknown>>();
  /** The newest moment handed to the store for each slot. */
  readonly #newest = new Map<Slot, number>();
  #changes = 0;
  #changesSaved = 0;
  #lastStamp = 0;
  #isHalted = false;
  #peace: { moment: Moment; copied: number } | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(
    public game: Game,
    readonly playthrough: Playthrough,
    readonly store: SaveStore,
    readonly encoder: Encoder,
  ) {}

  /** The game as it is at the moment of the call. */
  file(): Promise<SaveFile> {
    return this.encoder.encode(this.#now().snapshot);
  }

  /** The same, with no time for the game to move on before it is read. */
  fileNow(): SaveFile {
    return this.encoder.encodeNow(this.#now().snapshot);
  }

  /** Resolves to whether the save is on disk. */
  save(slot: Slot, name?: string): Promise<boolean> {
    return this.#write(slot, this.#now(), (snapshot) => this.encoder.encode(snapshot), name);
  }

  /** Autosaves a game that is in no save yet. */
  saveNewGame(): Promise<boolean> {
    this.#changes++;
    return this.#autosave((snapshot) => this.encoder.encode(snapshot));
  }

  /** Finishes all saving. Resolves to whether the game can be left with no play lost. */
  async flush(): Promise<boolean> {
    await Promise.all(this.#underWay);
    // The main thread encodes, so that a worker that has died does not hold the player here.
    return await this.saveAtOnce();
  }

  /** Hands any unsaved play to the store before returning, for a page that may not live to hear from a worker. */
  saveAtOnce(): Promise<boolean> {
    return this.#autosave((snapshot) => this.encoder.encodeNow(snapshot));
  }

  /** Call before each command, which may turn out to begin a fight. */
  beforeCommand(): void {
    const { fight, sighted } = this.game.state;
    const copied = performance.now();
    if (fight || (this.#peace && sighted.length === 0 && copied - this.#peace.copied < PEACE_COPY_MS)) return;
    this.#peace = { moment: this.#now(), copied };
  }

  /** Call after each command that was carried out. */
  afterCommand(events: readonly GameEvent[]): void {
    const autosave = () => this.#autosave((snapshot) => this.encoder.encode(snapshot));
    this.#changes++;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(autosave, PAUSE_MS);
    this.#deadline ??= setTimeout(autosave, LONGEST_UNSAVED_MS);
    if (events.some(({ type }) => type === "fight_began")) this.#saveFightStart();
    else if (!this.game.state.journey && events.some(({ type }) => isMilestone(type))) autosave();
  }

  /** The game may be broken, so it is not read again. What was read before is still written. */
  halt(): void {
    this.#isHalted = true;
    this.#stopTimers();
  }

  /** Goes on after a halt, with a sound game of the same playthrough. */
  takeUp(game: Game): void {
    this.game = game;
    this.#isHalted = false;
  }

  close(): void {
    this.#stopTimers();
  }

  #stopTimers(): void {
    clearTimeout(this.#pause);
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  /** No two moments share a time, so that which save is newest is never in doubt. */
  #now(): Moment {
    if (this.#isHalted) throw new Error("This game was stopped by an error, and cannot be saved.");
    const playSeconds = this.playthrough.playSeconds + (performance.now() - this.#began) / 1000;
    const { header, state } = snapshotOf(this.game, { ...this.playthrough, playSeconds });
    this.#lastStamp = Math.max(Date.now(), this.#lastStamp + 1);
    const savedAt = new Date(this.#lastStamp).toISOString();
    return { snapshot: { header: { ...header, savedAt }, state }, changes: this.#changes };
  }

  #saveFightStart(): void {
    const { run } = this.playthrough;
    const peace = this.#peace?.moment;
    this.#peace = undefined;
    if (peace) this.#write(`auto ${run}`, peace, (snapshot) => this.encoder.encodeNow(snapshot));
    this.#write(`fight ${run}`, this.#now(), (snapshot) => {
      const file = this.encoder.encodeNow(snapshot);
      this.fightStart = file.bytes;
      return file;
    });
  }

  /** A fallen hero is never autosaved over a living one, nor a fight over the peace before it. */
  #autosave(encode: (snapshot: Snapshot) => SaveFile | Promise<SaveFile>): Promise<boolean> {
    this.#stopTimers();
    if (this.#isHalted) return Promise.resolve(false);
    if (this.#changesSaved === this.#changes) return Promise.resolve(true);
    const { run } = this.playthrough;
    const { state } = this.game;
    this.#peace = undefined;
    const writing = heroOf(this.game).life.state !== "up"
      ? Promise.resolve(true)
      : this.#write(state.fight ? `midfight ${run}` : `auto ${run}`, this.#now(), encode);
    if (state.fight) return writing;
    return this.#track(writing.then(async (saved) => {
      // Left behind, it would only be an older save, so failing to remove it is no trouble.
      if (saved && !state.fight) await this.store.remove(`midfight ${run}`).catch(() => {});
      return saved;
    }));
  }

  #write(
    slot: Slot,
    moment: Moment,
    encode: (snapshot: Snapshot) => SaveFile | Promise<SaveFile>,
    name?: string,
  ): Promise<boolean> {
    const attempt = async () => {
      const thumbnail = this.picture?.();
      const encoded = encode(moment.snapshot);
      const file = encoded instanceof Promise ? await encoded : encoded;
      // A save that was encoded at once may have overtaken this one.
      if (moment.changes < (this.#newest.get(slot) ?? 0)) return false;
      this.#newest.set(slot, moment.changes);
      await this.store.write(slot, file, { name, thumbnail });
      this.#changesSaved = Math.max(this.#changesSaved, moment.changes);
      this.trouble.value = undefined;
      return true;
    };
    return this.#track(
      attempt().catch((error: unknown) => {
        const reason = error instanceof Error && error.message || "storage refused it";
        this.trouble.value = `The game could not be saved: ${reason}`;
        return false;
      }),
    );
  }

  #track(job: Promise<boolean>): Promise<boolean> {
    this.#underWay.add(job);
    return job.finally(() => this.#underWay.delete(job));
  }
}
