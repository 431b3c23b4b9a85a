/** Writes what the `Reader` of `game/cargo/coder.ts` reads. */
import { type Coder, LEAST_RANGE, shareOf } from "../../game/cargo/coder.ts";

export class Writer implements Coder {
  /** The foot of the range, as one long number with its highest byte first. */
  readonly #bytes: number[] = [];
  #range = 1;

  code(bit: number, chance: number): number {
    const bytes = this.#bytes;
    for (; this.#range < LEAST_RANGE; this.#range <<= 8) bytes.push(0);
    const share = shareOf(this.#range, chance);
    this.#range = bit ? share : this.#range - share;
    for (let carry = bit ? 0 : share, at = bytes.length - 1; carry > 0; carry >>= 8, at--) {
      carry += bytes[at]!;
      bytes[at] = carry & 255;
    }
    return bit;
  }

  get bytes(): Uint8Array {
    return new Uint8Array(this.#bytes);
  }
}
