import { join } from "@std/path";
import type { Page } from "playwright-core";
import { loadContent, saveGame } from "../mod.ts";
import * as player from "./browser/player.ts";
import { townBeyondFoes } from "./browser/scout.ts";
import { greatRoom, stagedDungeon } from "./browser/staged_dungeon.ts";
import { stagedFight } from "./browser/staged_fight.ts";
import { FOUR, stagedParty } from "./browser/staged_party.ts";
import { stagedSky } from "./browser/staged_sky.ts";
import { goTo } from "./browser/townsfolk.ts";
import { host, visit } from "./browser/visit.ts";
import { ROOT } from "./build/bundle.ts";
import { buildSite } from "./build/site.ts";
import { pathFlag, textFlag } from "./cli/flags.ts";
import { progress, runTask } from "./cli/task.ts";

const USUAL_SEED = "otter";

/** The minimap is painted after the window is sharp. */
const MINIMAP_MS = 1000;

const content = loadContent();

async function tour(page: Page, seed: string, shoot: (name: string) => Promise<void>): Promise<void> {
  await player.quickStart(page);
  await player.type(page, "n");
  await shoot("town");
  await player.type(page, "n");
  await goTo(page, "Last Shift");
  await player.type(page, "t", "1");
  await shoot("talk");
  await player.type(page, "Escape");
  await player.type(page, "m");
  const spot = player.onContinent(townBeyondFoes(content, seed));
  await page.mouse.move(spot.x, spot.y);
  await shoot("continent");
  await page.reload();
  await player.importSave(page, saveGame(stagedFight(content, seed)));
  await player.engage(page);
  await player.repeatWhile(async () => !await player.aimAnArea(page, 2), () => player.type(page, "1", "f", "Space"));
  await shoot("fight");
  await page.reload();
  await player.importSave(
    page,
    saveGame(stagedDungeon(content, seed, "sunken_temple", { at: greatRoom, explored: true, deserted: true }).game),
  );
  await shoot("dungeon");
  await page.reload();
  await player.importSave(
    page,
    saveGame(stagedSky(stagedParty(content, seed, FOUR, 3), { weather: "rain", hour: 22 })),
  );
  await shoot("rain");
}

await runTask({
  name: "screenshots",
  summary: "Plays the built game in Chromium and takes the README's pictures.",
  flags: {
    seed: textFlag("S", `The world to show (default ${USUAL_SEED})`),
    out: pathFlag("DIR", "Where to put them (default docs/images)"),
  },
  async run({ seed = USUAL_SEED, out = join(ROOT, "docs/images") }) {
    Deno.mkdirSync(out, { recursive: true });
    await using site = await host(await buildSite());
    await using tab = await visit(site, seed);
    const files: string[] = [];
    await tour(tab.page, seed, async (name) => {
      progress(`Taking ${name}`);
      await player.settle(tab.page);
      await tab.page.waitForTimeout(MINIMAP_MS);
      files.push(join(out, `${name}.jpg`));
      await tab.page.screenshot({ path: files.at(-1), quality: 88, animations: "disabled" });
    });
    return { json: { files }, text: files.join("\n") };
  },
});
