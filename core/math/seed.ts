import { hex32, mix, mixText } from "./hash.ts";

/** A 64-bit seed in its one spelling: `0x` and 16 lower-case hex digits. */
export type Seed = string;

const NUMBER = /^(0*\d{1,20}|0x0*[\da-f]{1,16})$/;

/** Reads a decimal or `0x` number of up to 64 bits as itself, and hashes any other text. Case and outer spaces are ignored. */
export function parseSeed(input: string): Seed {
  const text = input.trim().toLowerCase().normalize("NFC");
  if (NUMBER.test(text) && BigInt(text) >> 64n === 0n) return `0x${BigInt(text).toString(16).padStart(16, "0")}`;
  return `0x${hex32(mixText(1, text))}${hex32(mixText(2, text))}`;
}

/** The key of one named stream of randomness under a seed. */
export function streamKey(seed: Seed, stream: string): number {
  return mix(mix(mixText(0, stream), parseInt(seed.slice(2, 10), 16) | 0), parseInt(seed.slice(10), 16) | 0);
}

/** Successive hashes under one key, for a generator that makes a run of choices in a fixed order. */
export function sequence(key: number): () => number {
  let counter = 0;
  return () => mix(key, counter++);
}
