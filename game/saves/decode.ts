/** Reads a `.trps` file, trusting none of it. */
import * as z from "zod/mini";
import { $ZodError } from "zod/v4/core";
import type { Content, PackInfo } from "../../core/play/content.ts";
import type { Game } from "../../core/play/game.ts";
import type { GameState } from "../../core/play/state.ts";
import { listed } from "../../core/rules/words.ts";
import type { World } from "../../core/world/continent/world.ts";
import type { Changes } from "./aside/changes.ts";
import { openState } from "./aside/open.ts";
import { parseJson, parseParts } from "./bounded.ts";
import { checksumOf, LENGTH_BYTES, notePacked } from "./encode.ts";
import { unflatten } from "./flat.ts";
import { checkSaveSize, lacking, MAX_STATE_BYTES, MAX_WORLD_BYTES, SaveError, type SaveHeader } from "./header.ts";
import { inflateWithin } from "./inflate.ts";
import { migrate, type Migration, MIGRATIONS } from "./migrations.ts";
import { bytesSchema, headerSchema, parse, worldSchema } from "./schemas/file.ts";
import { ANYTHING } from "./schemas/ids.ts";
import { stateSchema } from "./schemas/state.ts";

/** Runs one step of reading, and blames any failure on the named part of the file. */
function reading<T>(part: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof SaveError) throw cause;
    const issue = cause instanceof $ZodError ? cause.issues[0] : undefined;
    if (issue?.code === "custom") throw new SaveError(`This save ${issue.message}.`, { cause });
    const where = issue?.path.length ? ` at ${issue.path.join(".")}` : "";
    throw new SaveError(`This save is damaged: its ${part} cannot be read${where}.`, { cause });
  }
}

function split(
  bytes: Uint8Array,
  migrations: readonly Migration[] = MIGRATIONS,
): { header: SaveHeader; body: Uint8Array } {
  checkSaveSize(bytes.length);
  if (bytes[LENGTH_BYTES] !== "{".charCodeAt(0)) throw new SaveError("This is not a Theriapolis save.");
  const end = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  if (end > bytes.length) throw new SaveError("This save is damaged: it is cut short.");
  const json = bytes.subarray(LENGTH_BYTES, end);
  const front = reading("header", () => parse(z.looseObject({ version: z.int() }), parseJson(json)));
  if (front.version > migrations.length + 1) {
    throw new SaveError(`This save is from a newer version of the game (format ${front.version}). Update to open it.`);
  }
  const body = bytes.subarray(end);
  if (reading("header", () => checksumOf(front, body)) !== front.checksum) {
    throw new SaveError("This save is damaged: it is cut short, or does not match its checksum.");
  }
  return { header: reading("header", () => parse(headerSchema, front)), body };
}

function heightsFrom(steps: Uint8Array): Uint16Array {
  const height = new Uint16Array(steps.length / 2);
  for (let i = 0; i < height.length; i++) {
    height[i] = (height[i - 1] ?? 0) + (steps[i]! | steps[height.length + i]! << 8) - 128;
  }
  return height;
}

/** A retried fight, or another save of the same run, holds the same map, and a world never changes. */
let latest: { readonly packed: Uint8Array; readonly world: World } | undefined;

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}

function unpackWorld(packed: Uint8Array, due: readonly Migration[]): World {
  const isCurrent = due.every(({ world }) => !world);
  if (isCurrent && latest && isSame(latest.packed, packed)) return latest.world;
  const parts = z.object({ layers: z.record(z.string(), bytesSchema), features: z.string() });
  const { layers, features } = parse(parts, parseParts(inflateWithin(packed, MAX_WORLD_BYTES, "map")));
  const height = heightsFrom(parse(bytesSchema, layers.height));
  const rest = parse(z.looseObject({}), parseJson(new TextEncoder().encode(features)));
  const world = parse(worldSchema, migrate("world", { ...rest, ...layers, height }, due));
  if (!isCurrent) return world;
  latest = { packed: packed.slice(), world };
  notePacked(world, latest.packed);
  return world;
}

export function readHeader(bytes: Uint8Array): SaveHeader {
  return split(bytes).header;
}

function requirePacks(packs: readonly PackInfo[]): void {
  const missing = packs.map(({ name }) => `"${name}"`);
  if (missing.length === 1) throw new SaveError(`This save needs the pack ${missing[0]}, which is not loaded.`);
  if (missing.length > 1) throw new SaveError(`This save needs the packs ${listed(missing)}, which are not loaded.`);
}

export interface LoadOptions {
  /** Opens a save though a pack that it used is not loaded. The pack's things are set aside until it is. */
  readonly withoutMissingPacks?: boolean;
}

export interface Opened {
  readonly game: Game;
  readonly header: SaveHeader;
  readonly changes: Changes;
}

/** What a save holds, in the present format and of the right shape, before any pack has had a say. */
export function unpackSave(
  bytes: Uint8Array,
  migrations: readonly Migration[] = MIGRATIONS,
): { header: SaveHeader; world: World; state: GameState } {
  const { header, body } = split(bytes, migrations);
  const due = migrations.slice(header.version - 1);
  const parts = reading("body", () => parse(z.object({ world: bytesSchema, state: bytesSchema }), parseParts(body)));
  const world = reading("map", () => unpackWorld(parts.world, due));
  const saved = reading("state", () => unflatten(inflateWithin(parts.state, MAX_STATE_BYTES, "state")));
  const state = reading("state", () => parse(stateSchema(ANYTHING), migrate("state", saved, due)));
  return { header, world, state };
}

/** Opens a save, or throws a `SaveError` that says why it cannot be opened. */
export function decodeSave(
  bytes: Uint8Array,
  content: Content,
  options: LoadOptions = {},
  migrations: readonly Migration[] = MIGRATIONS,
): Opened {
  const { header, world, state } = unpackSave(bytes, migrations);
  const absent = lacking(header.packs, content.packs);
  if (!options.withoutMissingPacks) requirePacks(lacking(absent, state.aside?.packs));
  return { header, ...reading("state", () => openState(content, world, state, absent)) };
}
