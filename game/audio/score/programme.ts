import { compose, type Note } from "./compose.ts";
import type { Mood } from "./styles.ts";

/** How long a new place must last before its music begins, so that passing a town's edge changes nothing. */
export const PATIENCE = 4;
/** The silence before a new mood's first piece. A fight waits only for its alarm. */
const LEAD_IN = { fight: 0.9, other: 3 };

/** Decides which notes come when. Times are seconds on any one clock. */
export class Programme {
  /** What is being played, or rested from. */
  mood: Mood | undefined;
  #doubtedSince: number | undefined;
  #notes: Note[] = [];
  #nextPieceAt = 0;
  readonly #counts = new Map<Mood, number>();

  constructor(readonly key: number) {}

  /** True if the music changes, and what is sounding should fade. */
  follow(wanted: Mood | undefined, now: number): boolean {
    this.#doubtedSince = wanted === this.mood ? undefined : this.#doubtedSince ?? now;
    if (this.#doubtedSince === undefined) return false;
    const isUrgent = [wanted, this.mood].some((mood) => mood === undefined || mood === "fight");
    if (!isUrgent && now - this.#doubtedSince < PATIENCE) return false;
    this.mood = wanted;
    this.#doubtedSince = undefined;
    this.#notes = [];
    this.#nextPieceAt = now + (wanted === "fight" ? LEAD_IN.fight : LEAD_IN.other);
    return true;
  }

  /** The notes that begin before `until`, each once. Any that are already late are skipped. */
  take(now: number, until: number): Note[] {
    if (this.mood && this.#nextPieceAt < until) {
      const count = this.#counts.get(this.mood) ?? 0;
      const { notes, seconds } = compose(this.mood, this.key, count);
      const start = Math.max(now, this.#nextPieceAt);
      this.#counts.set(this.mood, count + 1);
      this.#notes.push(...notes.map((note) => ({ ...note, at: start + note.at })));
      this.#nextPieceAt = start + seconds;
    }
    const due = this.#notes.findIndex(({ at }) => at >= until);
    return this.#notes.splice(0, due < 0 ? Infinity : due).filter(({ at }) => at >= now);
  }
}
