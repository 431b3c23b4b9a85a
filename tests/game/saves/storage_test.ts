import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { type Command, type Game, stateHash } from "../../../core/mod.ts";
import { nearestTile } from "../../../core/math/grid.ts";
import { heroOf } from "../../../core/play/game.ts";
import { loadGame } from "../../../game/mod.ts";
import { takeUpRun } from "../../../game/saves/loading.ts";
import { REMINDER_SECONDS, restartReminder, takeReminder } from "../../../game/saves/reminder.ts";
import type { SaveStore, Slot, Stored } from "../../../game/saves/slots.ts";
import type { Snapshot } from "../../../game/saves/snapshot.ts";
import { StandIn } from "../../../game/saves/stand_in.ts";
import { OutOfReach, StorageFull } from "../../../game/saves/troubles.ts";
import { LONGEST_UNSAVED_MS, Saver } from "../../../game/session/saver.ts";
import { content } from "../../support/content.ts";
import { delveInto, stepTo } from "../../support/delving.ts";
import { beside, reloaded, settle, startGame, startInField, summon, teleport } from "../../support/games.ts";
import { besideAGem, gemsIn } from "../../support/gem.ts";
import { present } from "../../support/present.ts";
import { MemoryStore, saverOf, send } from "../../support/saves.ts";

const EAST: Command = { type: "step", dx: 1, dy: 0 };
const NORTH: Command = { type: "step", dx: 0, dy: -1 };

/** Takes a step and saves it. Returns the hash of the game. */
async function step(saver: Saver, command = EAST): Promise<string> {
  send(saver, command);
  await saver.flush();
  return stateHash(saver.game);
}

/** As a tab does that presses Continue. */
async function continued(store: SaveStore): Promise<Saver> {
  const { slot, header } = present((await store.list())[0]);
  return saverOf(loadGame(await store.read(slot), content), store, await takeUpRun(store, header));
}

const hashIn = (store: MemoryStore, slot: Slot) => stateHash(store.gameIn(slot));

Deno.test("each run keeps its autosave and the one before, through a reload and another's new game", async () => {
  const store = new MemoryStore();
  const saver = saverOf(startInField(), store);
  const [, second, third] = [await step(saver), await step(saver), await step(saver)];
  assertEquals([hashIn(store, "previous r"), hashIn(store, "auto r")], [second, third]);
  const fourth = await step(await continued(store));
  await saverOf(startInField(), store, { run: "new" }).saveNewGame();
  assertEquals([...store.files.keys()].sort(), ["auto new", "auto r", "previous r"]);
  assertEquals([hashIn(store, "previous r"), hashIn(store, "auto r")], [third, fourth]);
});

Deno.test("a game whose saves are deleted as it is played is saved on leaving, and they do not come back", async () => {
  const store = new MemoryStore();
  const saver = saverOf(startInField(), store);
  const latest = await step(saver);
  await store.remove("auto r");
  saver.noteDeleted(["auto r"]);
  assert(await saver.flush());
  assertEquals([[...store.files.keys()], hashIn(store, "auto r")], [["auto r"], latest]);
});

Deno.test("a stale tab overwrites nothing, and its play goes on as a copy", async () => {
  for (const byHand of [false, true]) {
    const store = new MemoryStore();
    const stale = saverOf(startInField(), store);
    const shared = await step(stale);
    const newer = await step(await continued(store));
    send(stale, NORTH);
    assert(await (byHand ? stale.save("slot 1") : stale.flush()));
    const { run } = stale.claim.value;
    assertNotEquals(run, "r");
    assertEquals(stale.otherTab.value, "took over");
    assertEquals([hashIn(store, "previous r"), hashIn(store, "auto r")], [shared, newer]);
    assertEquals(hashIn(store, `auto ${run}`), stateHash(stale.game));
    assertEquals(store.files.get("slot 1")?.header.run, byHand ? run : undefined);
  }
});

Deno.test("a file from elsewhere, however new, spares the autosave of its run", async () => {
  const store = new MemoryStore();
  const here = await step(saverOf(startInField(), store));
  const { header } = saverOf(startInField(), new MemoryStore()).fileNow();
  assert((await takeUpRun(store, { ...header, savedAt: "2999-01-01T00:00:00Z" })).isUnstored);
  assertEquals([...store.files.keys()].map((slot) => [slot.split(" ")[0], hashIn(store, slot)]), [["kept", here]]);
});

Deno.test("an autosave whose header cannot be read is moved aside, and never pruned", async () => {
  const store = new MemoryStore();
  const saver = saverOf(startInField(), store);
  await saver.save("slot 1");
  for (let loads = 0; loads < 5; loads++) {
    store.files.set("auto r", { ...store.fileIn("slot 1"), slot: "auto r", header: null! });
    assertEquals((await takeUpRun(store, store.fileIn("slot 1").header)).run, "r");
  }
  assertEquals((await store.list()).map(({ slot }) => slot.split(" ")[0]), ["slot", ...Array(5).fill("kept")]);
});

Deno.test("with storage full nothing is called saved, and what was saved stays", async () => {
  const disk = new MemoryStore();
  const saver = saverOf(startInField(), new StandIn(disk));
  const before = await step(saver);
  const saved = saver.saved.value;
  disk.full = true;
  await step(saver);
  assertEquals(await saver.save("slot 1"), false);
  assert(saved && saver.saved.value === saved);
  assertMatch(saver.trouble.value ?? "", /full/);
  assertEquals(stateHash((await continued(saver.store)).game), before);
});

Deno.test("memory stands in for storage that is away, and hands over when it is back", async () => {
  const disk = new MemoryStore();
  const store = new StandIn(disk);
  disk.outages = Infinity;
  const first = saverOf(startInField(), store);
  await step(first);
  const second = await continued(store);
  const latest = await step(second);
  assertEquals([first.saved.value, second.saved.value, store.trouble.value], [
    undefined,
    undefined,
    "The disk is away.",
  ]);
  const listed = async () => (await store.list()).map(({ slot, inMemory }) => [slot, inMemory]);
  assertEquals(await listed(), [["auto r", true], ["previous r", true]]);
  disk.outages = 0;
  assertEquals(await listed(), [["auto r", undefined], ["previous r", undefined]]);
  assertEquals([store.trouble.value, store.holdsSaves, hashIn(disk, "auto r")], [undefined, false, latest]);
});

Deno.test("a dropped connection costs no save and raises no notice", async () => {
  const disk = new MemoryStore();
  const store = new StandIn(disk);
  const saver = saverOf(startInField(), store);
  await saver.save("slot 1");
  const latest = await step(saver);
  disk.outages = 1;
  assertEquals((await store.list()).length, 2);
  disk.outages = 1;
  await saver.save("slot 1");
  assertEquals([hashIn(disk, "slot 1"), saver.saved.value?.slot, store.trouble.value], [latest, "slot 1", undefined]);
});

Deno.test("saves from memory never replace a slot that the player could not see, or another tab's play", async () => {
  const disk = new MemoryStore();
  const store = new StandIn(disk);
  const saver = saverOf(startInField(), store);
  const unseen = await step(saver);
  await saver.save("slot 1");
  const elsewhere = await step(await continued(disk), NORTH);
  disk.outages = Infinity;
  assertEquals(await store.list(), []);
  const latest = await step(saver);
  await saver.save("slot 1");
  await saver.save("slot 2");
  disk.outages = 0;
  await store.recover();
  assertEquals([hashIn(disk, "slot 1"), hashIn(disk, "auto r")], [unseen, elsewhere]);
  const recovered = (await store.list()).filter(({ slot }) => slot.startsWith("recovered"));
  // Slot 2 was free, but its save has parted ways with the run, and loading it must spare the other tab's autosave.
  assertEquals(recovered.map(({ slot }) => hashIn(disk, slot)), [latest, latest, latest, unseen]);
});

Deno.test("take a gem from a chest, interrupt the save, load: exactly one gem", async () => {
  const { game, open } = besideAGem();
  for (const isInterrupted of [true, false]) {
    const store = new MemoryStore();
    const saver = saverOf(reloaded(game), store);
    await saver.saveNewGame();
    store.full = isInterrupted;
    await step(saver, open);
    const gems = gemsIn((await continued(store)).game, open);
    assertEquals(gems, isInterrupted ? { held: 0, inChest: 1 } : { held: 1, inChest: 0 });
  }
});

/** A saver whose every save is in the store before the command returns, and what it saves after one. */
function savesAfter(game: Game, command: Command): boolean {
  const store = new MemoryStore();
  const { encodeNow } = saverOf(game, store).encoder;
  let encoded = 0;
  const encode = (snapshot: Snapshot) => (encoded++, Promise.resolve(encodeNow(snapshot)));
  const saver = new Saver(game, { run: "r", playSeconds: 0 }, store, { encode, encodeNow });
  send(saver, command);
  saver.close();
  return encoded > 0;
}

Deno.test("doors, stairs, dungeon mouths and rests are saved at once, and a plain step is not", () => {
  assert(!savesAfter(startInField(), EAST));
  assert(savesAfter(startInField(), { type: "rest" }));

  const town = startGame();
  const { ground } = town;
  const isFree = (x: number, y: number) => !ground.fixtureAt(x, y) && !ground.buildingAt(x, y);
  const door = present(
    nearestTile(heroOf(town).at, 60, ({ x, y }) => ground.fixtureAt(x, y)?.id === "door" && isFree(x, y + 1)),
  );
  teleport(town, { x: door.x, y: door.y + 1 });
  settle(town);
  assert(savesAfter(town, stepTo(town, door)), "In.");
  assert(savesAfter(town, { type: "step", dx: 0, dy: 1 }), "Out.");

  const { game, at } = delveInto([["#####", "#<>.#", "#####"], ["#####", "#<.P#", "#####"]]);
  for (const stairs of [at(">"), at("<", 2), at(">"), at("<", 2), at("<")]) {
    assert(savesAfter(game, { type: "take_stairs", at: stairs }));
  }
});

Deno.test("play that never pauses is saved on a timer", async () => {
  const store = new MemoryStore();
  const saver = saverOf(startInField(), store);
  const { setTimeout } = globalThis;
  const timers: [() => Promise<boolean>, number][] = [];
  Object.assign(globalThis, {
    setTimeout: (job: () => Promise<boolean>, ms: number) => ms < 1000 ? setTimeout(job, ms) : -timers.push([job, ms]),
  });
  for (const command of [EAST, NORTH, EAST]) send(saver, command);
  Object.assign(globalThis, { setTimeout });
  const deadlines = timers.filter(([, ms]) => ms === LONGEST_UNSAVED_MS);
  assertEquals(deadlines.length, 1, "Further play does not put it off.");
  await deadlines[0]![0]();
  assertEquals(hashIn(store, "auto r"), stateHash(saver.game));
});

Deno.test("saves that wait on a dead worker are written when the page is hidden", async () => {
  const store = new MemoryStore();
  const game = startInField();
  const encoder = { ...saverOf(game, store).encoder, encode: () => new Promise<never>(() => {}) };
  const saver = new Saver(game, { run: "r", playSeconds: 0 }, store, encoder);
  saver.save("slot 1");
  summon(game, "wolf", beside(game, 10, 0));
  settle(game);
  send(saver, EAST);
  send(saver, EAST);
  await saver.saveAtOnce();
  assert(await saver.flush());
  assertEquals([...store.files.keys()].sort(), ["auto r", "fight r", "midfight r", "slot 1"]);
});

Deno.test("an export is suggested once for each long stretch of play, counted from the last export", () => {
  const run = crypto.randomUUID();
  const due = (stretches: number) => takeReminder(run, stretches * REMINDER_SECONDS);
  assertEquals([5, 5.9, 6, 6.1, 6.9].map(due), [false, false, true, false, false]);
  restartReminder(run, 6.9 * REMINDER_SECONDS);
  assertEquals([7.8, 8].map(due), [false, true]);
  localStorage.removeItem(`theriapolis.exported.${run}`);
});

Deno.test("a journey is saved as it ends, and not at each of its legs", () => {
  const game = startInField();
  const setOut = () => savesAfter(game, { type: "travel", to: beside(game, 60, 0) });
  assertEquals([setOut(), savesAfter(game, { type: "halt" })], [false, true]);
  const saved = [setOut()];
  while (game.state.journey) saved.push(savesAfter(game, { type: "proceed" }));
  assert(saved.length > 2);
  assertEquals(saved.indexOf(true), saved.length - 1);
});

Deno.test("a worker that has failed costs no save and no export", async () => {
  const store = new MemoryStore();
  const game = startInField();
  const encoder = { ...saverOf(game, store).encoder, encode: () => Promise.reject(new Error("It did not load.")) };
  const saver = new Saver(game, { run: "r", playSeconds: 0 }, store, encoder);
  assertEquals([await saver.saveNewGame(), await saver.save("slot 1"), saver.trouble.value], [true, true, undefined]);
  assertEquals(stateHash(loadGame((await saver.file()).bytes, content)), stateHash(game));
});

Deno.test("a write that timed out behind a later one fares as that one does", async () => {
  for (const [trouble, outcome] of [[new OutOfReach(), "memory"], [new StorageFull(), "refused"]] as const) {
    const disk = new MemoryStore();
    const store = new StandIn(disk);
    const answers = [Promise.withResolvers<"disk">(), Promise.withResolvers<"disk">()];
    const unasked = [...answers];
    disk.outages = Infinity;
    disk.write = () => unasked.shift()!.promise;
    const save: Stored = { ...saverOf(startInField(), disk).fileNow(), slot: "auto r" };
    const writes = answers.map(() => store.write({ saves: [save] }).catch(() => "refused"));
    answers[0]!.reject(new OutOfReach());
    await new Promise((done) => setTimeout(done));
    answers[1]!.reject(trouble);
    assertEquals(await Promise.all(writes), [outcome, outcome]);
  }
});
