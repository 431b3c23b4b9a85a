import { assert, assertEquals, assertMatch } from "@std/assert";
import { type Command, stateHash } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { loadGame } from "../../../game/mod.ts";
import { storedStartOf, takeUpRun } from "../../../game/saves/loading.ts";
import { slotName } from "../../../game/saves/slots.ts";
import { PAUSE_MS, type Saver } from "../../../game/session/saver.ts";
import { nextCommand } from "../../support/bot.ts";
import { content } from "../../support/content.ts";
import { beside, settle, startInField, summon } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { MemoryStore, saverOf, send } from "../../support/saves.ts";

const EAST: Command = { type: "step", dx: 1, dy: 0 };

function inField(store = new MemoryStore()): { store: MemoryStore; saver: Saver } {
  return { store, saver: saverOf(startInField(), store) };
}

/** Walks two steps into a fight. Returns the hash of the game after the first. */
function pickFight(saver: Saver, group?: string): string {
  summon(saver.game, "wolf", beside(saver.game, 10, 0), group);
  settle(saver.game);
  send(saver, EAST);
  const before = stateHash(saver.game);
  send(saver, EAST);
  assert(saver.game.state.fight);
  return before;
}

Deno.test("play stays unsaved until a write succeeds", async () => {
  const { store, saver } = inField();
  store.full = true;
  send(saver, { type: "rest" });
  assertEquals([await saver.flush(), await saver.flush()], [false, false]);
  assertMatch(saver.trouble.value ?? "", /disk is full/);
  store.full = false;
  assertEquals([await saver.flush(), saver.trouble.value], [true, undefined]);
  assertEquals(stateHash(store.gameIn("auto r")), stateHash(saver.game));
});

Deno.test("a halted game is never saved, and the one taken up in its place is", async () => {
  const { store, saver } = inField();
  send(saver, EAST);
  saver.halt();
  assertEquals([await saver.saveAtOnce(), await saver.flush(), store.files.size], [false, false, 0]);
  const sound = startInField();
  saver.takeUp(sound);
  assert(await saver.saveAtOnce());
  assertEquals(stateHash(store.gameIn("auto r")), stateHash(sound));
});

Deno.test("play is saved once it pauses", async () => {
  const { store, saver } = inField();
  send(saver, EAST);
  assertEquals(store.files.size, 0);
  await new Promise((done) => setTimeout(done, PAUSE_MS + 300));
  assertEquals(stateHash(store.gameIn("auto r")), stateHash(saver.game));
});

Deno.test("a closing page saves without waiting, and a slower, older save does not undo it", async () => {
  const { store, saver } = inField();
  saver.saveNewGame();
  send(saver, EAST);
  saver.saveAtOnce();
  assertEquals(stateHash(store.gameIn("auto r")), stateHash(saver.game));
  assert(await saver.flush());
  assertEquals(stateHash(store.gameIn("auto r")), stateHash(saver.game));
});

Deno.test("the autosave stays before a fight, whose progress has a slot until it ends", async () => {
  const { store, saver } = inField();
  const before = pickFight(saver);
  send(saver, nextCommand(saver.game));
  await saver.flush();
  assertEquals((await store.list()).map(({ slot }) => slot), ["midfight r", "fight r", "auto r"]);
  assertEquals(stateHash(store.gameIn("auto r")), before);
  assertEquals(stateHash(store.gameIn("midfight r")), stateHash(saver.game));
  for (const creature of Object.values(saver.game.state.creatures)) {
    if (creature !== heroOf(saver.game)) creature.hp = 1;
  }
  while (saver.game.state.fight) send(saver, nextCommand(saver.game));
  await saver.flush();
  assertEquals([...store.files.keys()].sort(), ["auto r", "fight r", "previous r"]);
  assert(!store.fileIn("auto r").header.inFight);
});

Deno.test("a fight can be retried though its start could not be stored", async () => {
  const { store, saver } = inField();
  store.full = true;
  pickFight(saver);
  await saver.flush();
  assertEquals(stateHash(loadGame(present(saver.fightStart, "No start."), content)), stateHash(saver.game));
});

Deno.test("the stored start of a fight serves only saves of that fight", async () => {
  const { store, saver } = inField();
  pickFight(saver);
  send(saver, nextCommand(saver.game));
  await saver.save("slot 1");
  await saver.flush();
  const fight = present(saver.game.state.fight, "No fight.");
  const start = () => storedStartOf(store, content, store.fileIn("slot 1").header, fight);
  assertEquals(await start(), store.fileIn("fight r").bytes);
  const other = inField(store).saver;
  pickFight(other, "another");
  await other.flush();
  assertEquals(await start(), undefined);
});

Deno.test("loading an older save keeps the newer autosave, and the newest three of those", async () => {
  let { store, saver } = inField();
  await saver.save("slot 1");
  const hashes: string[] = [];
  for (let loads = 0; loads < 4; loads++) {
    send(saver, EAST);
    await saver.flush();
    hashes.unshift(stateHash(saver.game));
    await takeUpRun(store, store.fileIn("auto r").header);
    assert(store.files.has("auto r"), "Loading the newest save moves nothing.");
    saver = saverOf(saver.game, store, await takeUpRun(store, store.fileIn("slot 1").header));
  }
  const kept = (await store.list()).filter(({ slot }) => slotName(slot) === "Autosave before loading");
  assertEquals(kept.map(({ slot }) => stateHash(store.gameIn(slot))), hashes.slice(0, 3));
});
