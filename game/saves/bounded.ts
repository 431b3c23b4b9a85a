/** Parsers that first look over their input, since a few megabytes can describe more values than memory holds. */
import { decode } from "@std/msgpack";
import { SaveError } from "./header.ts";

/** Of lists and records inside each other. A game's state is about 10 deep. */
export const MAX_NESTING = 32;
/** In one JSON text. A finished campaign's state has about 25,000. */
export const MAX_VALUES = 2_000_000;
const MAX_PARTS = 100;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_RECORD, CLOSE_RECORD] = new TextEncoder()
  .encode('"\\,[]{}');

/** Which limit a JSON text is beyond, if any. */
export function excessIn(json: Uint8Array): string | undefined {
  let [depth, values, isInText] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) isInText = !isInText;
    else if (isInText) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === CLOSE_LIST || byte === CLOSE_RECORD) depth--;
    else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_RECORD) {
      if (byte !== COMMA && ++depth > MAX_NESTING) return `it is nested more than ${MAX_NESTING} deep`;
      if (++values > MAX_VALUES) return "it holds over two million values";
    }
  }
}

export function parseJson(json: Uint8Array): unknown {
  const excess = excessIn(json);
  if (excess) throw new SaveError(`This save is damaged: ${excess}.`);
  return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(json));
}

/** By MessagePack's tag for bytes or a long text, the size of the length that follows. */
const LENGTH_SIZES: Readonly<Record<number, number>> = { 0xc4: 1, 0xc5: 2, 0xc6: 4, 0xd9: 1, 0xda: 2, 0xdb: 4 };
const [SMALL_MAP, SHORT_TEXT] = [0x8, 0b101];

/** Decodes MessagePack that holds only a few small maps, texts and runs of bytes. */
export function parseParts(bytes: Uint8Array): unknown {
  for (let [at, parts] = [0, 0]; at < bytes.length; parts++) {
    const tag = bytes[at++]!;
    const size = LENGTH_SIZES[tag];
    if (parts >= MAX_PARTS) throw new Error("There are too many parts.");
    if (size) at += size + bytes.subarray(at, at + size).reduce((length, byte) => 256 * length + byte, 0);
    else if (tag >> 5 === SHORT_TEXT) at += tag & 0x1f;
    else if (tag >> 4 !== SMALL_MAP) throw new Error("A part is of the wrong type.");
  }
  return decode(bytes);
}
