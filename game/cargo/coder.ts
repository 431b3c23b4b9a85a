/**
 * A binary arithmetic coder that learns the odds as it goes. A format is one function over a `Coder`, which writes its
 * values or fills them in according to the coder that it is given, so the two directions cannot disagree.
 */

export interface Coder {
  /** Writes the bit that it is given, or reads one in its place. `chance` is that of a 1, in 65,536ths. */
  code(bit: number, chance: number): number;
}

/** The range is widened by a byte whenever it falls below this. It never passes 2 ** 30, so it stays a small integer. */
export const LEAST_RANGE: number = 1 << 22;

/** The part of a range that stands for a 1. Neither part is ever empty. */
export function shareOf(range: number, chance: number): number {
  return Math.imul(range >> 12, chance >> 4 | 1);
}

export class Reader implements Coder {
  #range = 1;
  #value = 0;
  #at = 0;

  constructor(readonly bytes: Uint8Array) {}

  code(_: number, chance: number): number {
    let range = this.#range;
    let value = this.#value;
    for (; range < LEAST_RANGE; range <<= 8) value = value << 8 | this.bytes[this.#at++]!;
    const share = shareOf(range, chance);
    // All ones for a 1. A branch here would be guessed wrong half of the time.
    const isOne = value - share >> 31;
    this.#range = share & isOne | range - share & ~isOne;
    this.#value = value - (share & ~isOne);
    return isOne & 1;
  }
}

/** A new bit counts for so many 4,096ths of the odds, by how many have gone before it. */
const WEIGHTS = Int32Array.from({ length: 256 }, (_, seen) => 4096 / (seen + 3));

/** The odds of a bit in each of so many cases: the mean of those over the last `brief` bits and the last `long`. */
export class Odds {
  /** For each case its two chances and how many bits it has seen, side by side. */
  readonly #cases: Uint16Array;

  constructor(readonly coder: Coder, cases: number, readonly brief: number, readonly long: number) {
    this.#cases = new Uint16Array(3 * cases).fill(0x8000);
    for (let i = 0; i < cases; i++) this.#cases[3 * i + 2] = 0;
  }

  code(which: number, bit: number): number {
    const cases = this.#cases;
    const at = 3 * which;
    const brief = cases[at]!;
    const long = cases[at + 1]!;
    const seen = cases[at + 2]!;
    bit = this.coder.code(bit, brief + long >> 1);
    const aim = -bit & 0xffff;
    cases[at] = brief + ((aim - brief) * WEIGHTS[Math.min(seen, this.brief)]! >> 12);
    cases[at + 1] = long + ((aim - long) * WEIGHTS[seen]! >> 12);
    cases[at + 2] = Math.min(seen + 1, this.long);
    return bit;
  }
}

const LENGTHS = 32;
/** So many of a number's leading digits have odds of their own. The rest are as good as random. */
const LEADING = 8;

export function bitLength(number: number): number {
  return 32 - Math.clz32(number);
}

/** Whole numbers from 0 up, in each of so many cases: how many binary digits one has, and then those digits. */
export class Numbers {
  readonly #lengths: Odds;
  readonly #digits: Odds;

  constructor(coder: Coder, cases: number) {
    this.#lengths = new Odds(coder, cases * LENGTHS, 60, 255);
    this.#digits = new Odds(coder, cases * LENGTHS * LEADING, 255, 255);
  }

  code(which: number, number: number): number {
    let length = 0;
    while (this.#lengths.code(which * LENGTHS + length, +(bitLength(number) > length))) length++;
    let leading = Math.min(1, length);
    for (let digit = length - 2; digit >= 0; digit--) {
      const at = (which * LENGTHS + length) * LEADING + (leading < LEADING ? leading : 0);
      leading = leading << 1 | this.#digits.code(at, number >> digit & 1);
    }
    return leading;
  }
}
