import { Inflate } from "fflate";
import { joined } from "./flat.ts";
import { SaveError } from "./header.ts";

/** Deflate expands about a thousandfold at most, so one slice overshoots a limit by no more than 16 MB. */
const SLICE_BYTES = 16 * 1024;

/** Unpacks a named part of a save a slice at a time, because `inflateSync` works on even once its output is full. */
export function inflateWithin(packed: Uint8Array, maxBytes: number, part: string): Uint8Array {
  const pieces: Uint8Array[] = [];
  let length = 0;
  const inflater = new Inflate((piece) => {
    length += piece.length;
    if (length > maxBytes) throw new SaveError(`This save is damaged: its ${part} is too big.`);
    pieces.push(piece);
  });
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    inflater.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
  }
  return joined(pieces);
}
