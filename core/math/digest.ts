import { hex32 } from "./hash.ts";

enum Tag {
  Null = 1,
  False,
  True,
  Integer,
  Fraction,
  Text,
  List,
  Record,
}

const floatBits = new DataView(new ArrayBuffer(8));

/**
 * A 64-bit fingerprint of plain data, as 16 hex digits. Key order, absent-or-undefined fields and the sign of zero do
 * not count, so a value has the same digest after a save and a load. It detects accidents, not forgery.
 */
export function digest(value: unknown): string {
  let low = 0x811c9dc5 | 0;
  let high = 0x3c6ef372;

  function word(next: number): void {
    low = Math.imul(low ^ next, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0x85ebca6b);
    high ^= high >>> 13;
  }

  function number(next: number): void {
    if ((next | 0) === next) {
      word(Tag.Integer);
      word(next);
      return;
    }
    floatBits.setFloat64(0, next);
    word(Tag.Fraction);
    word(floatBits.getInt32(0));
    word(floatBits.getInt32(4));
  }

  function words(list: ArrayLike<number>): void {
    word(Tag.List);
    word(list.length);
    for (let i = 0; i < list.length; i++) word(list[i]!);
  }

  /** As a sorted list of pairs. */
  function record(fields: object): void {
    const keys = Object.keys(fields).filter((key) => Reflect.get(fields, key) !== undefined).sort();
    word(Tag.Record);
    word(Tag.List);
    word(keys.length);
    for (const key of keys) {
      word(Tag.List);
      word(2);
      visit(key);
      visit(Reflect.get(fields, key));
    }
  }

  function visit(next: unknown): void {
    if (typeof next === "number") number(next);
    else if (typeof next === "boolean") word(next ? Tag.True : Tag.False);
    else if (typeof next === "string") {
      word(Tag.Text);
      word(next.length);
      for (let i = 0; i < next.length; i++) word(next.charCodeAt(i));
    } else if (next instanceof Uint8Array || next instanceof Uint16Array || next instanceof Int32Array) words(next);
    else if (next instanceof Float32Array) {
      // Bit for bit, so here the sign of zero does count. No save holds such an array.
      words(new Int32Array(next.buffer, next.byteOffset, next.length));
    } else if (Array.isArray(next)) {
      word(Tag.List);
      word(next.length);
      next.forEach(visit);
    } else if (typeof next === "object" && next !== null) record(next);
    else word(Tag.Null);
  }

  visit(value);
  word(0);
  return hex32(high) + hex32(low);
}
