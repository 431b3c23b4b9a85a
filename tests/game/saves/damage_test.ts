/** Files damaged at random, as a disk or a download might, taken through the page's own way of opening one. */
import { assert, assertEquals, assertInstanceOf, assertMatch } from "@std/assert";
import { Buffer } from "node:buffer";
import type { Roller } from "../../../core/math/dice.ts";
import { readHeader } from "../../../game/saves/decode.ts";
import { joined } from "../../../game/saves/flat.ts";
import { openToPlay } from "../../../game/saves/opening.ts";
import { SaveError, saveGame } from "../../../mod.ts";
import { seededRoller } from "../../support/commands.ts";
import { content } from "../../support/content.ts";
import { MemoryStore } from "../../support/saves.ts";
import { fileOf, headerEnd, partsOf } from "./files.ts";
import { SITUATIONS } from "./situations.ts";

const FILES = 10_000;
const REASON = /^This (save is damaged: [a-z].*|is not a Theriapolis save|save is from a newer version .*)\.$/;

/** Each is given a place in the file, and a short length. */
type Damage = (file: Uint8Array, at: number, length: number, roll: Roller, other: Uint8Array) => Uint8Array;

const DAMAGES: readonly Damage[] = [
  (file, at) => file.subarray(0, at),
  (file, at, _, roll) => file.with(at, file[at]! ^ 1 << roll(8) - 1),
  (file, at, length) => file.slice().fill(0, at, at + length),
  (file, at, length) => joined([file.subarray(0, at), file.subarray(at + length)]),
  (file, at, length) => joined([file.subarray(0, at + length), file.subarray(at)]),
  (file, at, length, roll) =>
    joined([file.subarray(0, at), Uint8Array.from({ length }, () => roll(256) - 1), file.subarray(at + length)]),
  (file, at, _, __, other) => joined([file.subarray(0, at), other.subarray(at + 1)]),
  (file, at, length, roll) => {
    const copy = file.slice();
    new DataView(copy.buffer).setUint32(0, [0, at, headerEnd(file) + length, 2 ** 32 - length][roll(4) - 1]!, true);
    return copy;
  },
];

/** Where the header, the map and the state begin, and where the file ends. */
function boundsOf(file: Uint8Array): number[] {
  return [0, headerEnd(file), headerEnd(file) + partsOf(file).body.world.length, file.length];
}

Deno.test("10,000 cut, flipped and spliced files are each refused with a reason, and no slot changes", async () => {
  const files = Object.values(SITUATIONS).map((stage) => saveGame(stage(), { run: "r", playSeconds: 0 }));
  const bounds = files.map(boundsOf);
  // Opening any of the files would move this newer autosave of their run.
  const { header, body } = partsOf(files[0]!);
  const newer = fileOf({ ...header, savedAt: "2999-01-01T00:00:00.000Z" }, body);
  const store = new MemoryStore();
  for (const slot of ["auto r", "slot 1"] as const) {
    await store.write({ saves: [{ slot, header: readHeader(newer), bytes: newer }] });
  }
  const before = structuredClone(store.files);
  const open = (bytes: Uint8Array) =>
    openToPlay(bytes, store, { contentFor: () => Promise.resolve(content), agrees: () => Promise.resolve(true) });

  const roll = seededRoller(9);
  for (let refused = 0; refused < FILES;) {
    const [which, part] = [roll(files.length) - 1, roll(3) - 1];
    const [file, from, to] = [files[which]!, bounds[which]![part]!, bounds[which]![part + 1]!];
    const damage = DAMAGES[roll(DAMAGES.length) - 1]!;
    const bytes = damage(file, from + roll(to - from) - 1, roll(64), roll, files.at(which - 1)!);
    if (Buffer.compare(bytes, file) === 0) continue;
    const error = await open(bytes).then(() => `File ${refused} opened.`, (error) => error);
    assertInstanceOf(error, SaveError, String(error));
    assertMatch(error.message, REASON);
    refused++;
  }
  assertEquals(store.files, before);

  assert(await open(files[0]!));
  assertEquals(store.files.has("auto r"), false);
});
