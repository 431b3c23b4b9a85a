import { DAMAGE_TYPES } from "../../../core/rules/damage_types.ts";
import type { Cue, Effect } from "./cues.ts";

interface Family {
  /** The first matters most. */
  readonly effects: readonly Effect[];
  /** The seconds that must pass between one of them and the next. */
  readonly gap: number;
}

/** The first matters most. */
const FAMILIES: readonly Family[] = [
  { effects: ["level", "triumph", "defeat", "alarm", "discovery"], gap: 1.2 },
  { effects: ["notice"], gap: 1.2 },
  { effects: ["critical", "trap", "fall"], gap: 0.28 },
  { effects: DAMAGE_TYPES, gap: 0.16 },
  { effects: ["power", "heal", "bane", "boon"], gap: 0.3 },
  { effects: ["coin"], gap: 0.25 },
  { effects: ["lock", "door", "knock", "gear", "page"], gap: 0.25 },
  { effects: ["miss"], gap: 0.2 },
  { effects: ["shot", "swing"], gap: 0.2 },
  { effects: ["dice"], gap: 0.45 },
  { effects: ["refusal", "tap"], gap: 0.07 },
];
/** A tile takes less than this to cross, so a walk has a footfall on every other one. */
const STEPS: Family = { effects: [], gap: 0.21 };
const RANKED = FAMILIES.flatMap(({ effects }) => effects);

/** No more effects than this begin in any half second, apart from the fanfares. */
export const MOST_AT_ONCE = 5;
const WINDOW = 0.5;

function rankOf({ effect }: Cue): number {
  return RANKED.includes(effect) ? RANKED.indexOf(effect) : RANKED.length;
}

/** Keeps effects from piling up. What does not fit is dropped, never queued, so sound cannot lag behind the picture. */
export class Gate {
  readonly #last = new Map<Family, number>();
  #recent: number[] = [];

  /** Of the cues of one frame, those to be played. */
  admit(cues: readonly Cue[], now: number): Cue[] {
    this.#recent = this.#recent.filter((at) => at > now - WINDOW);
    return cues.toSorted((a, b) => rankOf(a) - rankOf(b)).filter(({ effect, delay = 0 }) => {
      const family = FAMILIES.find(({ effects }) => effects.includes(effect)) ?? STEPS;
      const at = now + delay;
      if (at - (this.#last.get(family) ?? -Infinity) < family.gap) return false;
      if (this.#recent.length >= MOST_AT_ONCE && family !== FAMILIES[0]) return false;
      this.#last.set(family, at);
      this.#recent.push(at);
      return true;
    });
  }
}
