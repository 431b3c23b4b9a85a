import { assertEquals } from "@std/assert";
import { formatPlayTime } from "../../../game/saves/header.ts";
import { takeUpRun } from "../../../game/saves/loading.ts";
import type { Slot } from "../../../game/saves/slots.ts";
import { StandIn } from "../../../game/saves/stand_in.ts";
import { startInField } from "../../support/games.ts";
import { MemoryStore, saverOf } from "../../support/saves.ts";

const file = saverOf(startInField(), new MemoryStore()).fileNow();

/** A save that is known by the minute it was made at. */
function put(store: MemoryStore, slot: Slot, minute: number, { played = minute, inFight = false } = {}) {
  const header = {
    ...file.header,
    savedAt: new Date(minute * 60_000).toISOString(),
    realPlayTime: formatPlayTime(played * 60),
    checksum: String(minute),
    inFight,
  };
  store.files.set(slot, { ...file, slot, header });
  return header;
}

async function kept(store: MemoryStore): Promise<number[]> {
  return (await store.list()).filter(({ slot }) => slot.startsWith("kept ")).map(({ header }) => +header.checksum);
}

Deno.test("retried fights do not push out the autosave that a load put aside", async () => {
  const store = new MemoryStore();
  put(store, "auto r", 600);
  await takeUpRun(store, put(store, "slot 1", 1));
  const start = put(store, "fight r", 601, { inFight: true });
  for (const minute of [602, 603, 604, 605]) {
    put(store, "midfight r", minute, { inFight: true });
    await takeUpRun(store, start);
  }
  assertEquals(await kept(store), [605, 604, 603, 600]);
});

Deno.test("loading the oldest kept autosave does not delete it", async () => {
  const store = new MemoryStore();
  const [oldest] = [1, 2, 3].map((minute) => put(store, `kept r ${minute}`, minute));
  put(store, "auto r", 4);
  await takeUpRun(store, oldest!);
  assertEquals(await kept(store), [4, 3, 2, 1]);
});

Deno.test("a recovered save, however new, spares the other tab's autosave", async () => {
  const store = new MemoryStore();
  put(store, "auto r", 5);
  await takeUpRun(store, put(store, "recovered r 9", 9));
  assertEquals(await kept(store), [5]);
});

Deno.test("an autosave with more play is spared though the clock has been put back", async () => {
  const store = new MemoryStore();
  put(store, "auto r", 5, { played: 90 });
  await takeUpRun(store, put(store, "slot 1", 9, { played: 10 }));
  assertEquals(await kept(store), [5]);
});

Deno.test("an autosave that the loaded save was played on from stays where it is", async () => {
  const store = new MemoryStore();
  put(store, "auto r", 5);
  const { autosave } = await takeUpRun(store, put(store, "slot 1", 9));
  assertEquals([await kept(store), autosave?.header.checksum], [[], "5"]);
});

Deno.test("storage that goes away in the middle of a load leaves the run alone", async () => {
  const disk = new MemoryStore();
  put(disk, "auto r", 600);
  const header = put(disk, "slot 1", 1);
  const claim = disk.claim.bind(disk);
  disk.claim = (run) => claim(run).finally(() => disk.outages = Infinity);
  const store = new StandIn(disk);
  const saver = saverOf(startInField(), store, await takeUpRun(store, header));
  await saver.saveNewGame();
  disk.outages = 0;
  await store.recover();
  assertEquals(disk.fileIn("auto r").header.checksum, "600");
});
