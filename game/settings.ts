import { effect, type Signal, signal } from "@preact/signals";

/** How many times as fast as usual a fight is acted out. */
export const PACES = { slow: 0.6, normal: 1, fast: 2.5, instant: 1000 } as const;

export type Pace = keyof typeof PACES;

const KEY = "theriapolis.pace";

function isPace(word: string | null): word is Pace {
  return word !== null && Object.hasOwn(PACES, word);
}

/** A browser may deny storage. The setting then lasts as long as the page. */
export function stored<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const kept = stored((storage) => storage.getItem(KEY));

export const pace: Signal<Pace> = signal(isPace(kept) ? kept : "normal");

effect(() => void stored((storage) => storage.setItem(KEY, pace.value)));
