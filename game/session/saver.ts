import { type Signal, signal } from "@preact/signals";
import type { Game, GameEvent } from "@theriapolis/core";
import { heroOf } from "../../core/play/game.ts";
import type { SaveFile } from "../saves/encode.ts";
import { type Claim, isManual, newRun, type SaveStore, type Slot, type Stored } from "../saves/slots.ts";
import { type Playthrough, type Snapshot, snapshotOf } from "../saves/snapshot.ts";
import { RunTaken } from "../saves/troubles.ts";
import { isMilestone, roofOver } from "./milestones.ts";

/** Play is saved once it has paused for this long, */
export const PAUSE_MS = 1500;
/** or has gone on unsaved for this long. */
export const LONGEST_UNSAVED_MS = 20_000;
/** With no foe in sight, the state is copied no more often than this in case a fight should begin. */
const PEACE_COPY_MS = 1000;
/** Of a longer gap between commands, only this much counts as play. */
const LONGEST_THOUGHT_MS = 300_000;

export interface Encoder {
  encode(snapshot: Snapshot): Promise<SaveFile>;
  encodeNow(snapshot: Snapshot): SaveFile;
}

/** Where a saver takes a run up. A new run has neither a revision nor an autosave. */
export interface Outset extends Playthrough {
  readonly revision?: number;
  readonly autosave?: Stored;
}

/** The game after so many changes. */
interface Moment {
  readonly snapshot: Snapshot;
  readonly changes: number;
}

type Encode = (snapshot: Snapshot) => SaveFile | Promise<SaveFile>;

/** Saves a game: when asked, after whatever matters, and when play pauses. */
export class Saver {
  /** Why the last save failed, until one succeeds. */
  readonly trouble: Signal<string | undefined> = signal();
  /** The latest write that the disk has completed. */
  readonly saved: Signal<{ readonly slot: Slot } | undefined> = signal();
  /** The run that is being saved to. It changes if another tab takes it. */
  readonly claim: Signal<Claim>;
  /** What another tab with the same run did, until the player has read of it. */
  readonly otherTab: Signal<"gave way" | "took over" | undefined> = signal();
  /** Gives the thumbnail of each save. It is called as the save is made, even on a page that is closing. */
  picture: (() => Uint8Array<ArrayBuffer> | undefined) | undefined;
  /** Each stops waiting for the worker, and encodes a save that is under way on this thread. */
  readonly #hurries = new Set<() => void>();
  /** In the worker, unless that fails or the save is hurried. */
  readonly #later = (snapshot: Snapshot): Promise<SaveFile> =>
    new Promise((resolve) => {
      const hurry = () => resolve(Promise.resolve(snapshot).then(this.#atOnce));
      this.#hurries.add(hurry);
      this.encoder.encode(snapshot).then(resolve, hurry).finally(() => this.#hurries.delete(hurry));
    });
  readonly #atOnce: Encode = (snapshot) => this.encoder.encodeNow(snapshot);
  readonly #underWay = new Set<Promise<unknown>>();
  /** The newest moment handed to the store for each slot. */
  readonly #newest = new Map<Slot, number>();
  #played: { seconds: number; at: number };
  #lastAutosave: Stored | undefined;
  #fightStart: Snapshot | Uint8Array | undefined;
  #roof: string | undefined;
  #changes = 0;
  #changesSaved = 0;
  #lastStamp = 0;
  #isHalted = false;
  #peace: { moment: Moment; copied: number } | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(
    public game: Game,
    { run, playSeconds, revision = 0, autosave }: Outset,
    readonly store: SaveStore,
    readonly encoder: Encoder,
  ) {
    this.claim = signal({ run, revision });
    this.#played = { seconds: playSeconds, at: performance.now() };
    this.#lastAutosave = autosave;
    this.#roof = roofOver(game);
  }

  /** The save that retries the present or latest fight. It does not depend on the store. */
  get fightStart(): Uint8Array | undefined {
    const start = this.#fightStart;
    return start && "header" in start ? this.encoder.encodeNow(start).bytes : start;
  }

  set fightStart(bytes: Uint8Array | undefined) {
    this.#fightStart = bytes;
  }

  get playSeconds(): number {
    return this.#played.seconds + Math.min(performance.now() - this.#played.at, LONGEST_THOUGHT_MS) / 1000;
  }

  /** The run as it now stands, from which another saver can go on. */
  get playthrough(): Outset {
    return { ...this.claim.peek(), playSeconds: this.playSeconds, autosave: this.#lastAutosave };
  }

  /** The game as it is at the moment of the call. */
  file(): Promise<SaveFile> {
    return this.#later(this.#now().snapshot);
  }

  /** The same, with no time for the game to move on before it is read. */
  fileNow(): SaveFile {
    return this.encoder.encodeNow(this.#now().snapshot);
  }

  /** Resolves to whether the store took the save. */
  save(slot: Slot, name?: string): Promise<boolean> {
    return this.#write(slot, this.#now(), this.#later, name);
  }

  /** Autosaves a game that is in no save yet. */
  saveNewGame(): Promise<boolean> {
    this.#changes++;
    return this.#autosave(this.#later);
  }

  /** Call when saves of this run are deleted. They may have held the game as it is, which is then saved on leaving. */
  noteDeleted(slots: readonly Slot[]): void {
    this.#changes++;
    if (this.#lastAutosave && slots.includes(this.#lastAutosave.slot)) this.#lastAutosave = undefined;
  }

  /** Finishes all saving. Resolves to whether the game can be left with no play lost. */
  async flush(): Promise<boolean> {
    // The main thread encodes, so that a worker that has died does not hold the player here.
    this.#hurry();
    await Promise.all(this.#underWay);
    return await this.saveAtOnce();
  }

  /** Hands any unsaved play to the store before returning, for a page that may not live to hear from a worker. */
  saveAtOnce(): Promise<boolean> {
    this.#hurry();
    return this.#autosave(this.#atOnce);
  }

  /** Leaves the run to the tab that has taken it. Unsaved play, and all that follows, goes to a new one. */
  goOnAsCopy(): Promise<boolean> {
    this.claim.value = { run: newRun(), revision: 0 };
    this.otherTab.value = "took over";
    this.#lastAutosave = this.#peace = undefined;
    return this.saveAtOnce();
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
    const autosave = () => this.#autosave(this.#later);
    this.#changes++;
    this.#played = { seconds: this.playSeconds, at: performance.now() };
    clearTimeout(this.#pause);
    this.#pause = setTimeout(autosave, PAUSE_MS);
    this.#deadline ??= setTimeout(autosave, LONGEST_UNSAVED_MS);
    const roofBefore = this.#roof;
    this.#roof = roofOver(this.game);
    if (events.some(({ type }) => type === "fight_began")) this.#saveFightStart();
    else if (!this.game.state.journey && (this.#roof !== roofBefore || events.some(isMilestone))) autosave();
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

  #hurry(): void {
    for (const hurry of this.#hurries) hurry();
    this.#hurries.clear();
  }

  #stopTimers(): void {
    clearTimeout(this.#pause);
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  /** No two moments share a time, so that which save is newest is never in doubt. */
  #now(): Moment {
    if (this.#isHalted) throw new Error("This game was stopped by an error, and cannot be saved.");
    const { header, state } = snapshotOf(this.game, this.playthrough);
    this.#lastStamp = Math.max(Date.now(), this.#lastStamp + 1);
    const savedAt = new Date(this.#lastStamp).toISOString();
    return { snapshot: { header: { ...header, savedAt }, state }, changes: this.#changes };
  }

  #saveFightStart(): void {
    const { run } = this.claim.peek();
    const peace = this.#peace?.moment;
    this.#peace = undefined;
    if (peace) this.#write(`auto ${run}`, peace, this.#later);
    const start = this.#now();
    this.#fightStart = start.snapshot;
    this.#write(`fight ${run}`, start, this.#later);
  }

  /** A fallen hero is never autosaved over a living one, nor a fight over the peace before it. */
  #autosave(encode: Encode): Promise<boolean> {
    this.#stopTimers();
    if (this.#isHalted) return Promise.resolve(false);
    if (this.#changesSaved === this.#changes) return Promise.resolve(true);
    this.#peace = undefined;
    if (heroOf(this.game).life.state !== "up") return Promise.resolve(true);
    return this.#write(`${this.game.state.fight ? "midfight" : "auto"} ${this.claim.peek().run}`, this.#now(), encode);
  }

  #write(slot: Slot, moment: Moment, encode: Encode, name?: string): Promise<boolean> {
    const claim = this.claim.peek();
    const attempt = async () => {
      const thumbnail = this.picture?.();
      const encoded = encode(moment.snapshot);
      const file = encoded instanceof Promise ? await encoded : encoded;
      if (claim !== this.claim.peek()) throw new RunTaken();
      // A save that was encoded at once may have overtaken this one.
      if (moment.changes < (this.#newest.get(slot) ?? 0)) return false;
      const place = await this.#handOver({ ...file, slot, name, thumbnail }, moment.changes);
      this.#changesSaved = Math.max(this.#changesSaved, moment.changes);
      this.trouble.value = undefined;
      if (place === "disk") this.saved.value = { slot };
      return true;
    };
    const job: Promise<boolean> = attempt().catch(async (error: unknown) => {
      if (error instanceof RunTaken) {
        const copied = await (claim === this.claim.peek() ? this.goOnAsCopy() : this.saveAtOnce());
        return isManual(slot) ? await this.save(slot, name) : copied;
      }
      const reason = error instanceof Error && error.message || "storage refused it";
      this.trouble.value = `The game could not be saved: ${reason}`;
      return false;
    });
    this.#underWay.add(job);
    return job.finally(() => this.#underWay.delete(job));
  }

  /**
   * In one transaction, an autosave makes the last one the previous, and does away with a fight that is over. The last is
   * written from memory, since a closing page cannot wait to read it.
   */
  #handOver(save: Stored, changes: number): Promise<"disk" | "memory"> {
    const claim = this.claim.peek();
    const isRepeat = this.#newest.get(save.slot) === changes;
    this.#newest.set(save.slot, changes);
    if (save.slot !== `auto ${claim.run}`) return this.store.write({ claim, saves: [save] });
    const last = this.#lastAutosave;
    this.#lastAutosave = save;
    const previous: Stored[] = last && !isRepeat ? [{ ...last, slot: `previous ${claim.run}` }] : [];
    const isFightOver = changes > (this.#newest.get(`midfight ${claim.run}`) ?? -1);
    const removes: Slot[] = isFightOver ? [`midfight ${claim.run}`] : [];
    return this.store.write({ claim, saves: [save, ...previous], removes });
  }
}
