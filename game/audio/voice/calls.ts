import { about, type Chance, oneOf } from "../chance.ts";
import type { Call } from "../score/ambience.ts";
import type { Grain } from "./grain.ts";
import { hiss, type Recipe, recipe, tone } from "./shapes.ts";

function repeated(count: number, gap: number, grain: (at: number, order: number) => Grain): Grain[] {
  return Array.from({ length: count }, (_, order) => grain(order * gap, order));
}

/** No two of a kind are the same. */
export const CALL_RECIPES: Readonly<Record<Call, (chance: Chance) => Recipe>> = {
  finch(chance) {
    const hz = 3900 * about(chance, 0.15);
    const chirp = (at: number, order: number) => tone(hz - 110 * order, 0.08, 1, { at, attack: 0.015, to: 0.72 * hz });
    return recipe(-22, repeated(oneOf(chance, [2, 3, 5, 7]), 0.11 * about(chance, 0.2), chirp));
  },
  thrush(chance) {
    const whistle = (at: number) => {
      const hz = oneOf(chance, [1760, 2100, 2350, 2640]);
      return tone(hz, 0.12, 1, { at, attack: 0.03, hold: 0.1 * chance(), to: hz * about(chance, 0.22) });
    };
    return recipe(-26, repeated(oneOf(chance, [3, 4, 5]), 0.21, whistle));
  },
  gull(chance) {
    const cry = (at: number, order: number) =>
      tone(1450, 0.3, 0.8 ** order, { wave: "reed", at, attack: 0.05, hold: 0.08, to: 950 });
    return recipe(-27, repeated(oneOf(chance, [2, 3, 4]), 0.36, cry));
  },
  owl: (chance) =>
    recipe(
      -27,
      [0, 0.75, 0.75 + 0.25 * about(chance, 0.2)].map((at, order) =>
        tone(400, 0.3, 1, { at, attack: 0.06, hold: order === 1 ? 0 : 0.2, to: 360 })
      ),
    ),
  cricket: (chance) =>
    recipe(-25, repeated(oneOf(chance, [3, 4, 6]), 0.045, (at) => tone(4300, 0.04, 1, { at, attack: 0.01 }))),
  frog: (chance) =>
    recipe(
      -24,
      repeated(oneOf(chance, [5, 8]), 0.032, (at, order) => tone(380 + 14 * order, 0.05, 1, { wave: "reed", at })),
    ),
  drop: (chance) => recipe(-25, hiss(2400 * about(chance, 0.5), 0.04, 1, { q: 6 })),
  drip(chance) {
    const hz = 950 * about(chance, 0.35);
    return recipe(-21, tone(hz, 0.13, 1, { to: 1.8 * hz }));
  },
  crackle: (chance) =>
    recipe(
      -23,
      repeated(oneOf(chance, [1, 1, 2, 3]), 0.035, (at) => hiss(2200 * about(chance, 0.5), 0.025, 1, { at })),
    ),
  thunder: (chance) =>
    recipe(
      -16,
      hiss(420, 1.6, 0.4, { attack: 0.06, to: 150 }),
      repeated(4, 0.55 * about(chance, 0.3), (at, order) =>
        hiss(130 * about(chance, 0.3), 4.5, 0.75 ** order, { at, attack: 0.25, to: 65 })),
    ),
};
