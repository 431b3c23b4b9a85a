import { assertEquals } from "@std/assert";
import { decode, encode } from "@std/msgpack";
import { deflateSync, inflateSync } from "fflate";
import { MAX_SAVE_BYTES } from "../../../game/saves/header.ts";
import { loadGame, saveGame, stateHash } from "../../../mod.ts";
import { content } from "../../support/content.ts";
import { assertRefused, fileOf, freshGame, headerEnd, partsOf } from "./files.ts";

const game = freshGame();
const file = saveGame(game);
const { header, body } = partsOf(file);

const DAMAGED = /^This save is damaged: [a-z].*\.$/;
const DAMAGED_OR_FOREIGN = /^This (save is damaged: [a-z].*|is not a Theriapolis save)\.$/;

/** Every place up to the end of the header, a hundred through the body, and the last. */
const places = [
  ...Array.from({ length: headerEnd(file) + 8 }, (_, at) => at),
  ...Array.from({ length: 100 }, (_, i) => file.length - 1 - Math.floor(i * file.length / 100)),
];

/** A copy of a value with something else at a dotted path. */
function changed(value: object, path: string, to: unknown): object {
  const copy = structuredClone(value);
  const keys = path.split(".");
  const last = keys.pop()!;
  Reflect.set(keys.reduce((inner: object, key) => Reflect.get(inner, key), copy), last, to);
  return copy;
}

Deno.test("a file taken apart and put together again still loads", () => {
  assertEquals(stateHash(loadGame(fileOf(header, body), content)), stateHash(game));
});

Deno.test("a flipped bit anywhere is refused in plain words", () => {
  const versionDigit = new TextDecoder().decode(file.subarray(4, 40)).indexOf('"version":') + 4 + '"version":'.length;
  for (const at of places) {
    const flipped = file.slice();
    flipped[at]! ^= 1 << at % 8;
    // A newer format may have another checksum, so damage to that one digit cannot be told from it.
    assertRefused(flipped, at === versionDigit ? /damaged|newer/ : DAMAGED_OR_FOREIGN);
  }
});

Deno.test("a file cut short anywhere, or with more after it, is refused in plain words", () => {
  for (const length of places) assertRefused(file.subarray(0, length), DAMAGED_OR_FOREIGN);
  for (const length of [5, headerEnd(file) - 1, file.length - 1]) assertRefused(file.subarray(0, length), /cut short/);
  assertRefused(Uint8Array.from([...file, 0]), DAMAGED);
});

Deno.test("other files are not mistaken for saves", () => {
  for (const text of ["", "Dear diary", '{ "version": 1 }', "\u0089PNG\r\n\u001a\n", "PK\u0003\u0004\u0014\0"]) {
    assertRefused(new TextEncoder().encode(text), /^This is not a Theriapolis save\.$/);
  }
});

Deno.test("a save from a newer version says so, whatever else about it has changed", () => {
  assertRefused(fileOf({ version: 2 }, Uint8Array.of(0xc1)), /from a newer version of the game \(format 2\)/);
  assertRefused(fileOf({ ...header, version: 0 }, body), DAMAGED);
});

Deno.test("every missing pack is named, and the save opens once they are back", () => {
  const reeds = { id: "reeds", name: "Reed Country", version: "1" };
  const caves = { id: "caves", name: "Deep Caves", version: "1" };
  const having = (...packs: typeof reeds[]) => ({ ...content, packs: [...content.packs, ...packs] });
  const modded = saveGame(freshGame(having(reeds, caves)));
  assertRefused(modded, /^This save needs the pack "Deep Caves", which is not loaded\.$/, having(reeds));
  assertRefused(modded, /^This save needs the packs "Reed Country" and "Deep Caves", which are not loaded\.$/);
  assertEquals(stateHash(loadGame(modded, having(caves, { ...reeds, version: "2" }))), stateHash(game));
});

Deno.test("a hero for whose class nothing can stand in is refused", () => {
  assertRefused(file, /^This save needs a class, and no loaded pack has any\.$/, { ...content, classes: new Map() });
});

Deno.test("damage is refused beside something that is missing, and inside something that was set aside", () => {
  const items = new Map([...content.items].filter(([id]) => id !== "rend_sword"));
  assertRefused(fileOf(header, { ...body, state: changed(body.state, "fangs", -1) }), DAMAGED, { ...content, items });
  const copy = partsOf(saveGame(loadGame(file, { ...content, items })));
  const state = changed(copy.body.state, "aside.orphans.0.value.temper", -1);
  assertRefused(fileOf(copy.header, { ...copy.body, state }), DAMAGED);
});

Deno.test("a file over the size limit is refused unread", () => {
  const huge = new Uint8Array(MAX_SAVE_BYTES + 1);
  huge.set(file);
  assertRefused(huge, /too big to be a save/);
});

Deno.test("a map or a state that would inflate to gigabytes is refused for its size", () => {
  // One block of fixed codes: a zero, and then "copy the last byte 258 times" in 13 bits, eight times in 13 bytes.
  const bits = (code: string) => [...code].map(Number);
  const stream = [...bits("110"), ...bits("00110000"), ...bits("1100010100000".repeat(17))];
  const byteAt = (at: number) => stream.slice(8 * at, 8 * at + 8).reduce((byte, bit, i) => byte | bit << i, 0);
  const first = Array.from({ length: 15 }, (_, at) => byteAt(at));
  const bomb = new Uint8Array(13_000_000).map((_, at) => first[at < 2 ? at : 2 + (at - 2) % 13]!);
  assertRefused(fileOf(header, { ...body, world: bomb }), /^This save is damaged: its map is too big\.$/);
  assertRefused(fileOf(header, { ...body, state: bomb }), /^This save is damaged: its state is too big\.$/);
});

Deno.test("a body that is endlessly nested, or one long run of faults, is refused", () => {
  assertRefused(fileOf(header, new Uint8Array(100_000).fill(0x91)), /its body cannot be read/);
  const gone = new Array<null>(50_000).fill(null);
  assertRefused(fileOf(header, { ...body, state: { ...body.state, gone } }), /its state cannot be read at gone\.0\./);
});

Deno.test("a state that no game could be in is refused, even with a good checksum", () => {
  const faults: [string, unknown][] = [
    ["party", []],
    ["party", ["nobody"]],
    ["party", ["constructor"]],
    ["fangs", -1],
    ["creatures.hero.at.x", 10.5],
    ["creatures.hero.at.x", 8192],
    ["creatures.hero.at.y", 1_000_000],
    ["creatures.hero.build.levels", Array(21).fill({ hitDie: 6 })],
    ["creatures.hero.build.levels", []],
    ["creatures.hero.bag.0.count", 0],
    ["journey", { ahead: [1, 2, 3, 4, 5], ignoring: [] }],
    ["explored", { "1,1": new Uint8Array(3) }],
    ["ground.tiles", { "1,1": new Uint8Array(7) }],
    ["ground.towns.millhaven.width", 1_000_000],
  ];
  for (const [path, to] of faults) {
    assertRefused(fileOf(header, { ...body, state: changed(body.state, path, to) }), DAMAGED);
  }
});

Deno.test("a map that no generator could make is refused, even with a good checksum", () => {
  const map: { layers: object; features: string } = decode(inflateSync(body.world));
  const withMap = (parts: object) => fileOf(header, { ...body, world: deflateSync(encode(parts), { level: 0 }) });
  const faults: [string, unknown][] = [
    ["seed", "otter"],
    ["settlements", []],
    ["settlements.1.radius", 1_000_000],
    ["regions", []],
    ["biomeIds", ["sea"]],
  ];
  for (const [path, to] of faults) {
    assertRefused(withMap({ ...map, features: JSON.stringify(changed(JSON.parse(map.features), path, to)) }), DAMAGED);
  }
  assertRefused(withMap(changed(map, "layers.water", new Uint8Array(9))), DAMAGED);
  assertRefused(withMap(changed(map, "layers.height", new Uint8Array(9))), DAMAGED);
});
