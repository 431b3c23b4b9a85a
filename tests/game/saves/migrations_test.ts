import { assert, assertEquals, assertThrows } from "@std/assert";
import * as z from "zod/mini";
import { decodeSave } from "../../../game/saves/decode.ts";
import { SAVE_VERSION } from "../../../game/saves/header.ts";
import { type Migration, MIGRATIONS } from "../../../game/saves/migrations.ts";
import { loadGame, SaveError, saveGame, stateHash } from "../../../mod.ts";
import { content } from "../../support/content.ts";
import { assertRefused, fileOf, freshGame, partsOf } from "./files.ts";

const game = freshGame();
game.state.fangs = 34;
const { header, body } = partsOf(saveGame(game));
const { fangs: _, ...rest } = game.state;

/** An imagined history: money was a purse of tens and ones, then a count of `coins`, and is now `fangs`. */
const emptyPurse: Migration = {
  state(old) {
    const { purse, ...state } = z.looseObject({ purse: z.object({ tens: z.int(), ones: z.int() }) }).parse(old);
    return { ...state, coins: 10 * purse.tens + purse.ones };
  },
};
const renameCoins: Migration = {
  state(old) {
    const { coins, ...state } = z.looseObject({ coins: z.int() }).parse(old);
    return { ...state, fangs: coins };
  },
};
const CHAIN = [emptyPurse, renameCoins];

const saved = (version: number, money: object) =>
  fileOf({ ...header, version }, { ...body, state: { ...rest, ...money } });
const open = (file: Uint8Array, chain = CHAIN) => decodeSave(file, content, {}, chain).game;

Deno.test("there is one migration for each format before the present one", () => {
  assertEquals(MIGRATIONS.length, SAVE_VERSION - 1);
});

Deno.test("a save goes through the migrations from its own format on, in order, and through no others", () => {
  const files = [saved(1, { purse: { tens: 3, ones: 4 } }), saved(2, { coins: 34 }), saved(3, { fangs: 34 })];
  for (const file of files) assertEquals(stateHash(open(file)), stateHash(game));
  assertRefused(saved(SAVE_VERSION, { coins: 34 }), /its state cannot be read at fangs/);
  assertThrows(() => open(saved(4, { fangs: 34 })), SaveError, "from a newer version of the game (format 4)");
});

Deno.test("an old save that a migration cannot read, or whose result is unsound, is refused as damaged", () => {
  assertThrows(() => open(saved(1, { purse: { tens: "3" } })), SaveError, "its state cannot be read at purse.tens");
  assertThrows(() => open(saved(2, { coins: -1 })), SaveError, "its state cannot be read at fangs");
});

Deno.test("a migrated map is the one that is saved again, and is not taken for the map of another load", () => {
  const dropRoads: Migration = { world: (old) => ({ ...z.looseObject({}).parse(old), roads: [] }) };
  const file = saved(1, { fangs: 34 });
  assert(open(file, []).world.roads.length > 0);
  const migrated = open(file, [dropRoads]);
  assertEquals(migrated.world.roads, []);
  assertEquals(open(file, []).world.roads, game.world.roads);
  assertEquals(loadGame(saveGame(migrated), content).world.roads, []);
});
