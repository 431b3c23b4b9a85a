/** Pick the sprigs that match a sample, from among look-alikes that each differ from it in one way. */
import type { Roller } from "../../../math/dice.ts";
import { type Rules, shuffled } from "./rules.ts";

export const PICKS = 4;
/** None is a colour, so that anyone can tell them apart. */
export const SPRIG_TRAITS = ["leaf", "pairs", "head", "stem"] as const;
const FORMS = 3;
const TILTS = 5;

/** Which form of each trait it has, from 0 to 2. */
export type Sprig = Readonly<Record<typeof SPRIG_TRAITS[number], number>>;

/** A move is a place among the sprigs. */
export interface Patch {
  readonly game: "foraging";
  readonly sample: Sprig;
  /** A tilt, from -2 to 2, is only how one happens to lie. */
  readonly sprigs: readonly (Sprig & { readonly tilt: number })[];
}

export function isMatch(sample: Sprig, sprig: Sprig): boolean {
  return SPRIG_TRAITS.every((trait) => sample[trait] === sprig[trait]);
}

export const foraging: Rules<Patch> = {
  deal(roll: Roller): Patch {
    const form = () => roll(FORMS) - 1;
    const sample = { leaf: form(), pairs: form(), head: form(), stem: form() };
    const lookAlikes = SPRIG_TRAITS.flatMap((trait) =>
      [1, 2].map((step) => ({ ...sample, [trait]: (sample[trait] + step) % FORMS }))
    );
    const sprigs = shuffled(roll, [...Array<Sprig>(PICKS).fill(sample), ...lookAlikes])
      .map((sprig) => ({ ...sprig, tilt: roll(TILTS) - (TILTS + 1) / 2 }));
    return { game: "foraging", sample, sprigs };
  },
  options: ({ sprigs }, moves) => moves.length === PICKS ? [] : [...sprigs.keys()].filter((i) => !moves.includes(i)),
  score: ({ sample, sprigs }, moves) => moves.filter((i) => isMatch(sample, sprigs[i]!)).length,
};
