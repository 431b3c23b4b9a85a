/** Counting fights, so that going back to the same foes is told apart from meeting new ones. */
import type { FightOutcome } from "../../core/rules/combat/turns.ts";

const SETTLED: readonly FightOutcome[] = ["victory", "truce"];

export class FightTally {
  /** Those against foes whom the party had never fought, whether or not a load took them back. */
  fights = 0;
  /** Those against foes whom it had failed to beat. */
  retries = 0;
  readonly #present = new Set<string>();
  /** By id, whether each foe's last fight was settled. */
  readonly #met = new Map<string, boolean>();

  /** Takes the ids of foes who are seen in the present fight. */
  see(foes: readonly string[]): void {
    for (const id of foes) this.#present.add(id);
  }

  /** A won fight that a load takes back is neither new nor a retry when it is fought again. */
  end(outcome: FightOutcome): void {
    const before = [...this.#present].flatMap((id) => this.#met.get(id) ?? []);
    if (before.length === 0) this.fights++;
    else if (before.includes(false)) this.retries++;
    for (const id of this.#present) this.#met.set(id, SETTLED.includes(outcome));
    this.#present.clear();
  }
}
