/** Writes a `.trps` file: a header length, a JSON header and a MessagePack body. */
import { encode } from "@std/msgpack";
import { deflateSync } from "fflate";
import { digest } from "../../core/math/digest.ts";
import type { World } from "../../core/world/continent/world.ts";
import { hasTooManyValues, joined } from "./flat.ts";
import { MAX_SAVE_BYTES, MAX_STATE_BYTES, SaveError, type SaveHeader } from "./header.ts";
import type { Snapshot } from "./snapshot.ts";

export const LENGTH_BYTES = 4;

const packedWorlds = new WeakMap<World, Uint8Array>();

/** A world never changes, so one that arrives already packed need not be packed again. */
export function notePacked(world: World, packed: Uint8Array): void {
  packedWorlds.set(world, packed);
}

export function packedAlready(world: World): Uint8Array | undefined {
  return packedWorlds.get(world);
}

/** Heights as the low bytes and then the high bytes of the step from the one before, which deflate far better. */
function heightSteps(height: Uint16Array): Uint8Array {
  const bytes = new Uint8Array(2 * height.length);
  for (let i = 0; i < height.length; i++) {
    const step = height[i]! - (height[i - 1] ?? 0) + 128;
    bytes[i] = step;
    bytes[height.length + i] = step >> 8;
  }
  return bytes;
}

/** MessagePack is slow for each value, so the layers go in as bytes and everything else as one JSON text. */
export function packWorld(world: World): Uint8Array {
  let packed = packedWorlds.get(world);
  if (packed) return packed;
  const fields = Object.entries({ ...world, height: heightSteps(world.height) });
  const layers = Object.fromEntries(fields.filter(([, value]) => value instanceof Uint8Array));
  const features = JSON.stringify(Object.fromEntries(fields.filter(([name]) => !(name in layers))));
  notePacked(world, packed = deflateSync(encode({ layers, features })));
  return packed;
}

export function checksumOf(header: object, body: Uint8Array): string {
  return digest([{ ...header, checksum: undefined }, body]);
}

export interface SaveFile {
  readonly header: SaveHeader;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** A file that is too big to be opened must not take the place of one that is not. */
function checkFits(fits: boolean): void {
  if (!fits) throw new SaveError("This game has grown too big for a save.");
}

export function encodeSave(snapshot: Snapshot, packedWorld: Uint8Array): SaveFile {
  checkFits(snapshot.state.length <= MAX_STATE_BYTES && !hasTooManyValues(snapshot.state));
  const body: Uint8Array = encode({ world: packedWorld, state: deflateSync(snapshot.state, { level: 1 }) });
  const header = { ...snapshot.header, checksum: checksumOf(snapshot.header, body) };
  const front = new TextEncoder().encode(JSON.stringify(header));
  const bytes = joined([new Uint8Array(LENGTH_BYTES), front, body]);
  checkFits(bytes.length <= MAX_SAVE_BYTES);
  new DataView(bytes.buffer).setUint32(0, front.length, true);
  return { header, bytes };
}
