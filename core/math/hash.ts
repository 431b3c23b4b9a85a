/** Folds one 32-bit integer into a hash. Order matters, so (a, b) and (b, a) are different keys. */
export function mix(hash: number, value: number): number {
  let h = (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + Math.imul(value, 0x9e3779b1) + 0x7f4a7c15) | 0;
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}

export function mixText(hash: number, text: string): number {
  let h = mix(hash, text.length);
  for (let i = 0; i < text.length; i++) h = mix(h, text.charCodeAt(i));
  return h;
}

/** The hash of a grid cell under a key. */
export function hashAt(key: number, x: number, y: number): number {
  return mix(mix(key, x), y);
}

/** A hash as a fraction in [0, 1). */
export function unit(hash: number): number {
  return (hash >>> 0) / 0x100000000;
}

/** A hash as an integer in [0, count). */
export function below(hash: number, count: number): number {
  return Math.floor(unit(hash) * count);
}

/** One of `options`, chosen evenly by a hash; nothing when there are none. */
export function pickOne<T>(hash: number, options: readonly T[]): T | undefined {
  return options[below(hash, options.length)];
}

/** One of `options`, chosen by a hash in proportion to its weight; nothing when no weight is positive. */
export function pickWeighted<T>(hash: number, options: readonly T[], weightOf: (option: T) => number): T | undefined {
  let left = unit(hash) * options.reduce((sum, option) => sum + weightOf(option), 0);
  return options.find((option) => (left -= weightOf(option)) < 0);
}

export function hex32(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** A short name for a text, by which a save knows it again wherever a pack has moved it. */
export function shortHash(text: string): string {
  return hex32(mixText(0, text));
}
