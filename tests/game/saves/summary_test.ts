import { assert, assertEquals } from "@std/assert";
import { SAVE_VERSION } from "../../../game/saves/header.ts";
import type { Slot } from "../../../game/saves/slots.ts";
import { fullNameOf, nameOf, runsOf, saveBefore, summarise } from "../../../game/saves/summary.ts";

const HEADER = {
  version: SAVE_VERSION,
  run: "a",
  playerName: "Ada",
  playerTitle: "Level 2 Wolf-Folk Fangsworn",
  place: "Millbrook",
  inFight: false,
  inGameSeconds: 23 * 3600,
  realPlayTime: "PT1H2M3S",
  savedAt: "2030-01-01T00:00:00Z",
  packs: [{ id: "base" }],
};

const row = (slot: Slot, minute: number, changes = {}) => ({
  slot,
  header: { ...HEADER, savedAt: `2030-01-01T00:0${minute}:00Z`, ...changes },
});

Deno.test("a save is named after its place and hour, until the player names it", () => {
  const [plain, named] = summarise([row("slot 1", 2), { ...row("slot 2", 1), name: "<b>Mine</b>" }]);
  assertEquals([nameOf(plain!), plain!.playSeconds, plain!.packs], ["Millbrook by night", 3723, ["base"]]);
  assertEquals(fullNameOf(named!), "Ada's Slot 2, “<b>Mine</b>”");
});

Deno.test("playthroughs, and the saves in each, come newest first", () => {
  const rows = [row("slot 1", 1), row("auto b", 2, { run: "b" }), row("auto a", 3), row("slot 2", 4, { run: "b" })];
  assertEquals(
    runsOf(summarise(rows)).map(({ saves }) => saves.map(({ slot }) => slot)),
    [["slot 2", "auto b"], ["auto a", "slot 1"]],
  );
});

Deno.test("the save before is of the same playthrough if any is, and never one known not to open", () => {
  const saves = summarise([
    row("auto a", 5),
    row("auto b", 4, { run: "b" }),
    row("slot 2", 3, { version: SAVE_VERSION + 1 }),
    row("slot 1", 2),
  ]);
  assertEquals(saves[2]?.flaw, "From a newer version");
  assertEquals(saves.map((save) => saveBefore(saves, save)?.slot), ["slot 1", "slot 1", "slot 1", undefined]);
});

Deno.test("a header of any shape is listed and named, beside the sound ones", () => {
  const oddities: unknown[] = [undefined, null, -1, NaN, 1e300, "", "soon", true, [], [null], { a: {} }];
  const odd = [...oddities, ...Object.keys(HEADER).flatMap((key) => oddities.map((it) => ({ ...HEADER, [key]: it })))];
  for (const header of odd) {
    const [sound, other] = summarise([{ slot: "slot 2", header }, row("slot 1", 1)]);
    assertEquals([sound?.slot, sound?.flaw], ["slot 1", undefined]);
    assert(!/undefined|NaN|null|\[object/.test(fullNameOf(other!)), fullNameOf(other!));
    if (oddities.includes(header)) assertEquals([other?.flaw, fullNameOf(other!)], ["Damaged", "Slot 2"]);
  }
});
