import { assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { launchChromium } from "../../tools/browser/chromium.ts";
import * as player from "../../tools/browser/player.ts";
import { visit } from "../../tools/browser/visit.ts";
import { HASTE, SEED } from "./dist.ts";
import { startPlay, testInFolder } from "./run_task.ts";

const manifest = (...requires: string[]) => JSON.stringify({ id: "moths", name: "Moths", version: "1", requires });
/** The ready-made hero wears one. */
const SHIRT = { id: "chain_shirt", override: true, kind: "armor", proficiency: "medium", sizes: ["medium"], ac: 13 };
const shirt = (name: string) => JSON.stringify({ ...SHIRT, name, cost_fang: 50, weight_lb: 20 });

testInFolder(
  "play --pack takes each sound change into the game in progress, and shows the problems of any other",
  { "moths/pack.json": manifest("base"), "moths/items.json": shirt("Silk shirt") },
  async (folder) => {
    const write = (name: string, text: string) => Deno.writeTextFile(join(folder, "moths", name), text);
    await using server = await startPlay(folder, "--pack", "moths");
    await using browser = await launchChromium();
    await using tab = await visit({ url: server.url.href, browser, haste: HASTE }, SEED);
    const { page } = tab;
    async function assertWears(name: string): Promise<void> {
      await player.settle(page);
      await player.type(page, "i");
      await page.getByRole("dialog").getByText(name).first().waitFor();
      await player.type(page, "Escape");
    }
    await player.quickStart(page);

    await write("items.json", shirt("Torn shirt").replace(",", ""));
    const trouble = page.getByRole("alert").filter({ hasText: "The last sound version is still running" });
    assertStringIncludes(await trouble.innerText(), "moths/items.json:1:");
    assertStringIncludes(await trouble.innerText(), "A comma is missing");
    await assertWears("Silk shirt");

    // The game began without the pack that this now requires.
    await write("pack.json", manifest("base", "classic"));
    await write("items.json", shirt("<b>Mended</b> shirt"));
    await page.getByText("Packs reloaded.").waitFor();
    await assertWears("<b>Mended</b> shirt");
    assertEquals(tab.faults, []);
  },
);
