/**
 * Plain data as one run of bytes: a JSON text, a zero byte, and the contents of its byte arrays end to end. Making it is
 * as quick as cloning the data, and it can then be kept, or posted to a worker, for next to nothing.
 */
import { excessIn, MAX_VALUES, parseJson } from "./bounded.ts";

/** Begins a string that stands for what JSON lacks: `#b512` is the next 512 bytes, `#n-0` a number, `##x` the text "#x". */
const MARK = "#";

export function flatten(data: object): Uint8Array<ArrayBuffer> {
  const arrays: Uint8Array[] = [];
  const json = JSON.stringify(data, (_, value: unknown) => {
    if (typeof value === "number") {
      if (Object.is(value, -0)) return `${MARK}n-0`;
      return Number.isFinite(value) ? value : `${MARK}n${value}`;
    }
    if (typeof value === "string") return value.startsWith(MARK) ? MARK + value : value;
    if (!(value instanceof Uint8Array)) return value;
    arrays.push(value);
    return `${MARK}b${value.length}`;
  });
  return joined([new TextEncoder().encode(json), Uint8Array.of(0), ...arrays]);
}

export function joined(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

/** Whether `unflatten` would refuse it for its count of values. Each takes a byte at least, so few texts need a look. */
export function hasTooManyValues(flat: Uint8Array): boolean {
  const end = flat.indexOf(0);
  return end > MAX_VALUES && excessIn(flat.subarray(0, end)) !== undefined;
}

/** Throws unless the bytes are as `flatten` makes them. The byte arrays in the result are views of them. */
export function unflatten(flat: Uint8Array): unknown {
  const end = flat.indexOf(0);
  if (end < 0) throw new Error("The text has no end.");
  let at = end + 1;

  function meaningOf(marked: string): unknown {
    const [kind, rest] = [marked[1], marked.slice(2)];
    if (kind === MARK) return MARK + rest;
    if (kind === "n" && /^(-0|NaN|-?Infinity)$/.test(rest)) return Number(rest);
    if (kind === "b" && /^\d+$/.test(rest)) return flat.subarray(at, at += Number(rest));
    throw new Error("A marked string stands for nothing.");
  }

  /** Several times quicker than a reviver. */
  function revive(holder: object): void {
    for (const key of Array.isArray(holder) ? holder.keys() : Object.keys(holder)) {
      const value: unknown = Reflect.get(holder, key);
      if (typeof value === "object" && value !== null) revive(value);
      else if (typeof value === "string" && value.startsWith(MARK)) Reflect.set(holder, key, meaningOf(value));
    }
  }

  const root: unknown[] = [parseJson(flat.subarray(0, end))];
  revive(root);
  if (at !== flat.length) throw new Error("The byte arrays are not as long as the text says.");
  return root[0];
}
