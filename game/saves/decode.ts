/** Reads a `.trps` file, trusting none of it. */
import { decode } from "@std/msgpack";
import { inflateSync } from "fflate";
import * as z from "zod/mini";
import type { Content } from "../../core/play/content.ts";
import type { Game } from "../../core/play/game.ts";
import { resumeGame } from "../../core/play/new_game.ts";
import type { World } from "../../core/world/continent/world.ts";
import { checksumOf, LENGTH_BYTES, notePacked } from "./encode.ts";
import { SAVE_VERSION, SaveError, type SaveHeader } from "./header.ts";
import { bytesSchema, headerSchema, worldSchema } from "./schemas/file.ts";
import { stateSchema } from "./schemas/state.ts";

export const MAX_SAVE_BYTES = 16 * 1024 * 1024;
const MAX_WORLD_BYTES = 8 * 1024 * 1024;

/** Runs one step of reading, and blames any failure on the named part of the file. */
function reading<T>(part: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const issue = cause instanceof z.core.$ZodError ? cause.issues[0] : undefined;
    if (issue?.code === "custom") throw new SaveError(`This save ${issue.message}.`, { cause });
    const where = issue?.path.length ? ` at ${issue.path.join(".")}` : "";
    throw new SaveError(`This save is damaged: its ${part} cannot be read${where}.`, { cause });
  }
}

function split(bytes: Uint8Array): { header: SaveHeader; body: Uint8Array } {
  if (bytes.length > MAX_SAVE_BYTES) throw new SaveError("This file is over 16 MB, which is too big to be a save.");
  if (bytes[LENGTH_BYTES] !== "{".charCodeAt(0)) throw new SaveError("This is not a Theriapolis save.");
  const end = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const front = reading(
    "header",
    () =>
      z.looseObject({ version: z.int() }).parse(
        JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, end))),
      ),
  );
  if (front.version > SAVE_VERSION) {
    throw new SaveError(`This save is from a newer version of the game (format ${front.version}). Update to open it.`);
  }
  const body = bytes.subarray(end);
  if (reading("header", () => checksumOf(front, body)) !== front.checksum) {
    throw new SaveError("This save is damaged: it is cut short, or does not match its checksum.");
  }
  return { header: reading("header", () => headerSchema.parse(front)), body };
}

function heightsFrom(steps: Uint8Array): Uint16Array {
  const height = new Uint16Array(steps.length / 2);
  for (let i = 0; i < height.length; i++) {
    height[i] = (height[i - 1] ?? 0) + (steps[i]! | steps[height.length + i]! << 8) - 128;
  }
  return height;
}

function unpackWorld(packed: Uint8Array, content: Content): World {
  const parts = z.object({ layers: z.record(z.string(), bytesSchema), features: z.string() });
  const { layers, features } = parts.parse(decode(inflateSync(packed, { out: new Uint8Array(MAX_WORLD_BYTES) })));
  const height = heightsFrom(bytesSchema.parse(layers.height));
  const world = worldSchema(content).parse({ ...JSON.parse(features), ...layers, height });
  notePacked(world, packed.slice());
  return world;
}

/** Opens a save, or throws a `SaveError` that says why it cannot be opened. */
export function decodeSave(bytes: Uint8Array, content: Content): { game: Game; header: SaveHeader } {
  const { header, body } = split(bytes);
  const missing = header.packs.find(({ id }) => !content.packs.some((pack) => pack.id === id));
  if (missing) throw new SaveError(`This save needs the pack "${missing.name}", which is not loaded.`);
  const parts = reading("body", () => z.object({ world: bytesSchema, state: z.unknown() }).parse(decode(body)));
  const world = reading("map", () => unpackWorld(parts.world, content));
  const state = reading("state", () => stateSchema(content).parse(parts.state));
  return { game: resumeGame(content, world, state), header };
}
