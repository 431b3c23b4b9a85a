import { join } from "@std/path";
import type { Page } from "playwright-core";
import { plural } from "../core/rules/words.ts";
import { TEXT_SIZES } from "../game/display.ts";
import { loadContent, saveGame } from "../mod.ts";
import { audit } from "./browser/audit.ts";
import { smallTargets } from "./browser/finger.ts";
import { EXHIBIT_NAMES, gallery } from "./browser/gallery.ts";
import { layoutFaults } from "./browser/layout_faults.ts";
import * as player from "./browser/player.ts";
import { townBeyondFoes } from "./browser/scout.ts";
import { greatRoom, stagedDungeon } from "./browser/staged_dungeon.ts";
import { stagedFight } from "./browser/staged_fight.ts";
import { FOUR, stagedParty } from "./browser/staged_party.ts";
import { stagedSky } from "./browser/staged_sky.ts";
import { goTo } from "./browser/townsfolk.ts";
import { host, visit, WINDOW } from "./browser/visit.ts";
import { ROOT } from "./build/bundle.ts";
import { buildSite } from "./build/site.ts";
import { listFlag, pathFlag, switchFlag, textFlag } from "./cli/flags.ts";
import { progress, type Report, runTask, UsageError } from "./cli/task.ts";

const USUAL_SEED = "otter";

/** The minimap is painted after the window is sharp. */
const MINIMAP_MS = 1000;

/** Of a window, in CSS pixels. */
const SIDES = { least: 320, most: 7680 };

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

interface Showing {
  readonly size?: string;
  readonly text?: string;
  readonly only: readonly string[];
  readonly touch: boolean;
  readonly out?: string;
}

function windowOf(size: string): typeof WINDOW {
  const [width = 0, height = 0] = /^\d+x\d+$/i.test(size) ? size.split(/x/i).map(Number) : [];
  if (Math.min(width, height) >= SIDES.least && Math.max(width, height) <= SIDES.most) return { width, height };
  throw new UsageError(`--size is a width and a height from ${SIDES.least} to ${SIDES.most}, as in 390x844.`);
}

async function takeGallery({ size, text = "100", only, touch, out }: Showing): Promise<Report> {
  const [viewport, percent] = [size === undefined ? WINDOW : windowOf(size), text.replace(/%$/, "")];
  const unknown = only.find((name) => !EXHIBIT_NAMES.includes(name));
  if (!Object.hasOwn(TEXT_SIZES, percent)) {
    throw new UsageError(`--text is one of ${Object.keys(TEXT_SIZES).join(", ")}.`);
  }
  if (unknown !== undefined) {
    throw new UsageError(`There is no screen "${unknown}". There are ${EXHIBIT_NAMES.join(", ")}.`);
  }
  if (out === undefined) throw new UsageError("--gallery needs --out, a folder for its pictures.");
  Deno.mkdirSync(out, { recursive: true });
  await using site = await host(await buildSite());
  await using tab = await visit(site, USUAL_SEED, { viewport, hasTouch: touch, reducedMotion: "reduce" });
  const { page } = tab;
  await player.setTextSize(page, `${percent}%`);
  const files: string[] = [];
  const faults: string[] = [];
  for await (const name of gallery(page, content, only.length > 0 ? only : undefined)) {
    progress(`Taking ${name}`);
    files.push(join(out, `${name}.png`));
    await page.screenshot({ path: files.at(-1) });
    const found = [...await layoutFaults(page), ...await audit(page), ...touch ? await smallTargets(page) : []];
    faults.push(...found.map((fault) => `${name}: ${fault}`));
  }
  faults.push(...tab.faults);
  const summary = `${plural(files.length, "picture")} in ${out}, with ${plural(faults.length, "fault")}.`;
  return { json: { files, faults }, text: [...faults, summary].join("\n"), failed: faults.length > 0 };
}

await runTask({
  name: "screenshots",
  summary: "Plays the built game in Chromium and takes the README's pictures, or one of every screen.",
  flags: {
    seed: textFlag("S", `The world to show (default ${USUAL_SEED})`),
    out: pathFlag("DIR", "Where to put them (default docs/images)"),
    gallery: switchFlag("Take every screen and dialog instead, and report faults of layout and access"),
    size: textFlag("WxH", `The gallery's window (default ${WINDOW.width}x${WINDOW.height})`),
    text: textFlag("PERCENT", "The gallery's text size (default 100)"),
    touch: switchFlag("Give the gallery a touch screen, and report controls too small for a finger"),
    only: listFlag("NAME", "Only these screens of the gallery"),
  },
  async run(options) {
    if (options.gallery) {
      if (options.seed !== undefined) throw new UsageError("The gallery has saves of its own, and takes no --seed.");
      return await takeGallery(options);
    }
    const { seed = USUAL_SEED, out = join(ROOT, "docs/images"), size, text, only } = options;
    if (size ?? text ?? only[0]) throw new UsageError("--size, --text and --only need --gallery.");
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
