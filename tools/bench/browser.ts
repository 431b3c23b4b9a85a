/// <reference lib="dom" />
/** Benches of the built page, in headless Chromium with software rendering. */
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { sum } from "../../core/math/dice.ts";
import { loadContent } from "../../content/mod.ts";
import { PLAY_ZOOM } from "../../game/render/camera.ts";
import { waterNearStart } from "../browser/scout.ts";
import * as player from "../browser/player.ts";
import { host, visit, WINDOW } from "../browser/visit.ts";
import { buildSite, type Site } from "../build/site.ts";
import { type Bench, freshSeeds, type Result, result } from "./measure.ts";

const SAMPLES = 5;

/** Takes the same measurements in several new tabs, each with a new seed, and lists the samples of each. */
export async function sample<Name extends string>(
  measure: (page: Page, site: Site) => Promise<Record<Name, number>>,
  tabs = SAMPLES,
): Promise<(name: Name) => number[]> {
  const site = await buildSite();
  await using served = await host(site);
  const samples: Record<Name, number>[] = [];
  for (const seed of freshSeeds(tabs)) {
    await using tab = await visit(served, seed, { serviceWorkers: "allow" });
    samples.push(await measure(tab.page, site));
  }
  return (name) => samples.map((figures) => figures[name]);
}

/** Waits without polling, which would take time from what is being timed. */
export function timeOf(page: Page, mark: string): Promise<number> {
  return page.evaluate((mark) =>
    new Promise<number>((done) =>
      new PerformanceObserver((list) => {
        for (const { startTime } of list.getEntriesByName(mark)) done(startTime);
      }).observe({ type: "mark", buffered: true })
    ), mark);
}

/** Presses a title button a moment after the title is up, and returns when that was. */
export async function pressOnTitle(page: Page, button: string): Promise<number> {
  await timeOf(page, "title");
  await page.evaluate(() => addEventListener("click", () => performance.mark("pressed"), true));
  await player.press(page, button);
  return await timeOf(page, "pressed");
}

async function start(): Promise<Result[]> {
  const samples = await sample(async (page) => {
    const title = await timeOf(page, "title");
    const pressed = await pressOnTitle(page, "Quick start");
    const quick = await timeOf(page, "playable") - pressed;
    await player.save(page, 1);
    await page.reload();
    const continued = await pressOnTitle(page, "Continue");
    const resume = await timeOf(page, "playable") - continued;
    return { title, quick, resume, sharp: await timeOf(page, "sharp") - continued };
  });
  return [
    result("start/title", samples("title"), "ms", 250),
    result("start/quick", samples("quick"), "ms", 1000),
    result("start/continue", samples("resume"), "ms", 280),
    result("start/continue-sharp", samples("sharp"), "ms", 1000),
  ];
}

async function install(): Promise<Result[]> {
  const samples = await sample(async (page, site) => {
    await player.press(page, "Packs");
    await page.getByRole("checkbox").waitFor();
    const buffer = Buffer.from(site.get("my_pack.zip")!);
    const began = performance.now();
    await page.getByLabel("Choose a zip").setInputFiles({ name: "my_pack.zip", mimeType: "application/zip", buffer });
    await page.getByRole("checkbox", { checked: true }).waitFor();
    return { install: performance.now() - began };
  });
  return [result("install", samples("install"), "ms", null)];
}

/** The main thread's time, in all its tasks, and the time that passed, over some activity. Both in milliseconds. */
async function load(page: Page, activity: () => Promise<void>): Promise<{ busy: number; passed: number }> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySoFar = async () =>
    1000 * (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")!.value;
  const [before, began] = [await busySoFar(), performance.now()];
  await activity();
  return { busy: await busySoFar() - before, passed: performance.now() - began };
}

/** The gaps between frames for so many milliseconds. */
function frameGaps(page: Page, duration: number): Promise<number[]> {
  return page.evaluate(async (duration) => {
    const times: number[] = [];
    do times.push(await new Promise(requestAnimationFrame)); while (times.at(-1)! - times[0]! < duration);
    return times.slice(1).map((time, i) => time - times[i]!);
  }, duration);
}

async function idleShare(page: Page): Promise<number> {
  await player.settle(page);
  await page.waitForTimeout(1000);
  const { busy, passed } = await load(page, () => page.waitForTimeout(2000));
  return 100 * busy / passed;
}

/** Walks there and back along the street that the game starts on. */
export async function walk(page: Page): Promise<{ frame: number; gap: number }> {
  const gaps: number[] = [];
  const { busy } = await load(page, async () => {
    for (const key of ["d", "a"]) {
      await page.keyboard.down(key);
      gaps.push(...await frameGaps(page, 2500));
      await page.keyboard.up(key);
    }
  });
  return { frame: busy / gaps.length, gap: sum(gaps) / gaps.length };
}

async function walkToQuay(page: Page): Promise<void> {
  const seed = new URL(page.url()).searchParams.get("seed")!;
  const { x, y } = waterNearStart(loadContent(), seed);
  await page.mouse.move(WINDOW.width / 2, WINDOW.height / 2);
  await player.zoom(page, -2.25);
  const zoom = PLAY_ZOOM / 2 ** 2.25;
  await player.click(page, { x: WINDOW.width / 2 + x * zoom, y: WINDOW.height / 2 + y * zoom });
  await player.zoom(page, 2.25);
}

async function frames(): Promise<Result[]> {
  const samples = await sample(async (page) => {
    await player.quickStart(page);
    const still = await idleShare(page);
    const zoomGaps: number[] = [];
    for (const _ of ["out", "in"]) {
      await page.keyboard.press("m");
      zoomGaps.push(...await frameGaps(page, 1800));
    }
    await player.settle(page);
    await walkToQuay(page);
    const water = await idleShare(page);
    await page.reload();
    await player.quickStart(page);
    return { still, water, zoom: Math.round(Math.max(...zoomGaps)), ...await walk(page) };
  });
  return [
    result("frames/walking", samples("frame"), "ms", 2),
    result("frames/walking-gap", samples("gap"), "ms", 17.5),
    result("frames/zoom-longest", samples("zoom"), "ms", 50),
    result("frames/still", samples("still"), "%", 2),
    result("frames/still-by-water", samples("water"), "%", 8),
  ];
}

export const BROWSER_BENCHES: Readonly<Record<string, Bench>> = { start, install, frames };
