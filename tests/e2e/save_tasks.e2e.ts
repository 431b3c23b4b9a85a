import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import * as z from "zod/mini";
import { saveGame, stateHash } from "../../mod.ts";
import { freshGame } from "../game/saves/files.ts";
import { content } from "../support/content.ts";
import { jsonOf, ROOT, task, taskIn, testInFolder } from "./run_task.ts";

const report = z.object({ header: z.object({ playerName: z.string() }), stateHash: z.string() });

testInFolder("save-inspect gives a save's header and hash, and names a pack that it lacks", {}, async (folder) => {
  const game = freshGame({ ...content, packs: [...content.packs, { id: "reeds", name: "Reed\x1b[2J", version: "1" }] });
  await Deno.writeFile(join(folder, "my game.trps"), saveGame(game, { run: "r", playSeconds: 15_182 }));
  assertEquals(jsonOf(await taskIn(folder, "save-inspect", "my game.trps", "--json"), report), {
    header: { playerName: "Gr\u00e9v \u{1f43a}" },
    stateHash: stateHash(game),
  });
  const { out } = await taskIn(folder, "save-inspect", "my game.trps");
  assertMatch(out, /Place +Millhaven\nTime +Day 1, 8:00\n[^]*Played +4 h 13 min\n/);
  assertStringIncludes(out, 'It needs the pack "Reed [2J".');
});

testInFolder("save-inspect refuses a damaged save, and a call with no file", {}, async (folder) => {
  await Deno.writeFile(join(folder, "cut.trps"), saveGame(freshGame()).subarray(0, 5000));
  const { code, err } = await taskIn(folder, "save-inspect", "cut.trps");
  assertEquals([code, err], [1, "This save is damaged: it is cut short, or does not match its checksum.\n"]);
  assertEquals((await task("save-inspect")).code, 2);
});

Deno.test("save-fixtures leaves the committed saves alone unless it is told to replace them", async () => {
  const read = () => Deno.readTextFile(join(ROOT, "tests/fixtures/saves/format_1/town.trps.base64"));
  const before = await read();
  const { code, err } = await task("save-fixtures");
  assertEquals([code, await read() === before], [1, true]);
  assertStringIncludes(err, "--replace");
});
