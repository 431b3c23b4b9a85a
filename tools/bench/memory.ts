/// <reference lib="dom" />
/** What the page holds through long play: a finished campaign goes from town to town, with its animations hurried. */
import type { CDPSession, Page } from "playwright-core";
import { sum } from "../../core/math/dice.ts";
import { takeStock } from "../../core/play/apply.ts";
import { partyOf } from "../../core/play/game.ts";
import { sceneOf } from "../../core/play/surroundings/scene.ts";
import { placeNear } from "../../core/play/surroundings/placing.ts";
import { landBounds } from "../../game/render/land_bounds.ts";
import { loadContent, parseSeed, type Point, saveGame } from "../../mod.ts";
import { host, visit, WINDOW } from "../browser/visit.ts";
import { buildSite } from "../build/site.ts";
import { progress } from "../cli/task.ts";
import { playCampaign } from "../saves/campaign.ts";
import { type Bench, freshSeeds, type Result, result } from "./measure.ts";
import * as player from "../browser/player.ts";

const LEGS = 24;
const START_SEARCH_TILES = 16;
const HASTE = 8;
const MB = 1e6;

/** Four bytes for each pixel of every canvas and bitmap that the page can still reach, whichever cache has it. */
async function pictureBytes(devtools: CDPSession, kind: string): Promise<number> {
  const objectGroup = "pictures";
  const prototype = await devtools.send("Runtime.evaluate", { expression: `${kind}.prototype`, objectGroup });
  const { objects } = await devtools.send("Runtime.queryObjects", {
    prototypeObjectId: prototype.result.objectId!,
    objectGroup,
  });
  const { result } = await devtools.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.reduce((bytes, it) => bytes + 4 * it.width * it.height, 0); }",
    returnByValue: true,
  });
  await devtools.send("Runtime.releaseObjectGroup", { objectGroup });
  return result.value;
}

/** The heap is counted after a collection, with the typed arrays that lie outside it. */
async function held(devtools: CDPSession): Promise<{ heap: number; canvases: number }> {
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  const pictures = [await pictureBytes(devtools, "HTMLCanvasElement"), await pictureBytes(devtools, "ImageBitmap")];
  return { heap: (usedSize + backingStorageSize) / MB, canvases: sum(pictures) / MB };
}

/** Leaves each fight to the gambits, and takes the first choice in a dialog that will not be put away. */
async function seeThrough(page: Page): Promise<void> {
  const dialog = page.getByRole("dialog").last();
  await player.repeatWhile(async () => await dialog.isVisible() || await player.isFighting(page), async () => {
    if (!await dialog.isVisible()) return await player.type(page, "g");
    const isChoice = await dialog.locator(".choices").count() > 0 || await dialog.getByLabel("Close").count() === 0;
    if (!isChoice) return await player.type(page, "Escape");
    await dialog.getByRole("button", { disabled: false }).first().click();
    await player.settle(page);
  });
}

async function visitTown(page: Page, spot: Point): Promise<void> {
  await page.mouse.move(WINDOW.width / 2, WINDOW.height / 2);
  await player.zoom(page, -10);
  await player.click(page, spot);
  for (const key of ["d", "s", "i", "k", "j"]) {
    await seeThrough(page);
    await player.type(page, key);
  }
  await seeThrough(page);
}

async function dayOn(page: Page): Promise<number> {
  return Number(/Day (\d+)/.exec(await player.textOf(page, "Time and place"))?.[1]);
}

async function memory(): Promise<Result[]> {
  const [seed] = freshSeeds(1);
  const { game } = playCampaign(loadContent(), parseSeed(seed!));
  // The story may end under the ground, where there is no map to travel by.
  const { start } = game.world;
  for (const member of partyOf(game)) placeNear(sceneOf(game, [start]), member, start, START_SEARCH_TILES);
  takeStock(game);
  const bounds = landBounds(game.world);
  await using served = await host(await buildSite(), HASTE);
  await using tab = await visit(served, seed!);
  const { page } = tab;
  page.setDefaultTimeout(120_000);
  await player.importSave(page, saveGame(game));
  await seeThrough(page);
  const devtools = await page.context().newCDPSession(page);
  const firstDay = await dayOn(page);
  const readings: { heap: number; canvases: number }[] = [];
  for (const town of game.world.settlements.slice(0, LEGS)) {
    await visitTown(page, player.onContinent({ ...town, bounds }));
    readings.push(await held(devtools));
    progress(`Playing on: ${readings.length} of ${LEGS} journeys`);
  }
  if (tab.faults.length > 0) throw new Error(tab.faults.join("\n"));
  const days = await dayOn(page) - firstDay;
  if (!(days > 0)) throw new Error("The party went nowhere.");
  const heaps = readings.map(({ heap }) => heap);
  return [
    result("memory/played", [days], "days", null),
    result("memory/heap", [Math.max(...heaps)], "MB", 60),
    result("memory/heap-growth", [heaps.at(-1)! - heaps[heaps.length >> 1]!], "MB", null),
    result("memory/canvases", [Math.max(...readings.map(({ canvases }) => canvases))], "MB", 128),
  ];
}

export const MEMORY_BENCHES: Readonly<Record<string, Bench>> = { memory };
