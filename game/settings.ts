import { type Signal, signal } from "@preact/signals";

/** A browser may deny storage. The setting then lasts as long as the page. */
export function stored<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** A signal that this browser remembers, as JSON. Only a change is written, so a player who made none gets the default. */
export function setting<T>(key: string, fallback: T, isValid: (value: unknown) => value is T): Signal<T> {
  const name = `theriapolis.${key}`;
  const kept = stored((storage): unknown => JSON.parse(storage.getItem(name) ?? ""));
  const chosen = signal(kept !== null && isValid(kept) ? kept : fallback);
  let written = chosen.peek();
  chosen.subscribe((value) => {
    if (value !== written) stored((storage) => storage.setItem(name, JSON.stringify(value)));
    written = value;
  });
  return chosen;
}

function isBoolean(value: unknown): value is boolean {
  return typeof value === "boolean";
}

export function isTexts(value: unknown): value is readonly string[] {
  return Array.isArray(value) && value.every((one) => typeof one === "string");
}

/** The check for a setting that is one of a table's keys. */
export function isKeyOf<Key extends string>(table: Readonly<Record<Key, unknown>>): (value: unknown) => value is Key {
  return (value): value is Key => typeof value === "string" && Object.hasOwn(table, value);
}

/** How many times as fast as usual a fight is acted out. */
export const PACES = { slow: 0.6, normal: 1, fast: 2.5, instant: 1000 } as const;

export type Pace = keyof typeof PACES;

export const pace: Signal<Pace> = setting<Pace>("pace", "normal", isKeyOf(PACES));

export const showsTips: Signal<boolean> = setting("tips", true, isBoolean);

/** The ids of the tips that have been given. */
export const tipsSeen: Signal<readonly string[]> = setting<readonly string[]>("tips_seen", [], isTexts);

export const showsVista: Signal<boolean> = setting("title_map", true, isBoolean);
