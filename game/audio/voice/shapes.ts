/** Short ways to write grains. */
import type { Grain } from "./grain.ts";

/** Grains, with the decibels that bring them to their place in the mix. */
export interface Recipe {
  readonly db: number;
  readonly grains: readonly Grain[];
  /** It is music, so is never put out of tune for variety. */
  readonly isTuned?: boolean;
}

type More = Partial<Grain>;

export function recipe(db: number, ...grains: (Grain | readonly Grain[])[]): Recipe {
  return { db, grains: grains.flat() };
}

export function tuned(db: number, ...grains: (Grain | readonly Grain[])[]): Recipe {
  return { ...recipe(db, ...grains), isTuned: true };
}

export function gainOf(db: number): number {
  return 10 ** (db / 20);
}

export function hiss(hz: number, decay: number, level: number, more?: More): Grain {
  return { wave: "noise", hz, decay, level, ...more };
}

export function tone(hz: number, decay: number, level: number, more?: More): Grain {
  return { wave: "sine", hz, decay, level, ...more };
}

/** A drum's skin, or a body: its pitch sags. */
export function thud(hz: number, decay: number, level: number, at = 0): Grain {
  return tone(hz, decay, level, { wave: "triangle", to: 0.55 * hz, at });
}

/** Struck metal, whose partials are those of a bar. */
export function clink(hz: number, decay: number, level: number, at = 0): Grain[] {
  return [tone(hz, decay, level, { at }), tone(2.76 * hz, 0.5 * decay, 0.35 * level, { at })];
}

export function bell(hz: number, decay: number, level: number, at = 0): Grain[] {
  return [1, 2, 4].map((partial) => tone(partial * hz, decay / partial, level / partial ** 1.6, { at, attack: 0.005 }));
}

export function string(hz: number, hold: number, level: number, at = 0): Grain {
  return { wave: "string", hz, hold, decay: 0.5, level, at };
}

export function flute(hz: number, length: number, level: number, at = 0): Grain[] {
  const attack = Math.min(0.09, length / 3);
  const shape = { at, attack, hold: 0.92 * length - attack };
  return [
    tone(hz, 0.45, level, { ...shape, wave: "reed", waver: Math.min(22, 14 * length) }),
    hiss(2 * hz, 0.4, 0.07 * level, { ...shape, q: 5 }),
    hiss(3 * hz, 0.2, 0.1 * level, { at, attack: 0.02, q: 2 }),
  ];
}
