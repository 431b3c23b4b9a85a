export const REPEAT_MS = { first: 380, then: 110 };

export type Beat = "press" | "repeat";

/** Turns something that is held into a press and then repeats, as a keyboard does. */
export class Repeater<Held> {
  #held: Held | undefined;
  #due = Infinity;

  get held(): Held | undefined {
    return this.#held;
  }

  /** A late reading gives one repeat, however many were missed. */
  beat(held: Held | undefined, now: number): Beat | undefined {
    const isNew = held !== this.#held;
    this.#held = held;
    if (held === undefined || !isNew && now < this.#due) return undefined;
    this.#due = now + (isNew ? REPEAT_MS.first : REPEAT_MS.then);
    return isNew ? "press" : "repeat";
  }
}
