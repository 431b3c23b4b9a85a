/// <reference lib="dom" />
/** What the page fetches, gzipped. */
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { sum } from "../../core/math/dice.ts";
import { SERVICE_WORKER } from "../../game/offline/names.ts";
import { keptFiles } from "../build/offline.ts";
import type { Site } from "../build/site.ts";
import { pressOnTitle, sample, timeOf } from "./browser.ts";
import { type Bench, type Result, result } from "./measure.ts";

function kilobytes(site: Site, isCounted: (name: string) => boolean): number {
  return sum([...site].filter(([name]) => isCounted(name)).map(([, bytes]) => gzipSync(bytes).length)) / 1000;
}

/** Runs in the page or a worker. It lists only the requests that have ended. */
function askedForBefore(moment: number): string[] {
  return performance.getEntriesByType("resource").filter((it) => it.startTime < moment).map(({ name }) => name);
}

async function weightOf(page: Page, site: Site, mark: string, urls: readonly string[] = []): Promise<number> {
  const fetched = [...urls, ...await page.evaluate(askedForBefore, await timeOf(page, mark))];
  return kilobytes(site, (name) => name === "index.html" || fetched.some((url) => url.endsWith(`/${name}`)));
}

async function weight(): Promise<Result[]> {
  const samples = await sample(async (page, site) => {
    await pressOnTitle(page, "Quick start");
    await timeOf(page, "sharp");
    const byWorkers = await Promise.all(
      page.workers().map(async (worker) => [worker.url(), ...await worker.evaluate(askedForBefore, Infinity)]),
    );
    const kept = [SERVICE_WORKER, ...keptFiles(site)];
    return {
      title: await weightOf(page, site, "title"),
      playable: await weightOf(page, site, "playable", byWorkers.flat()),
      all: kilobytes(site, (name) => kept.includes(name)),
    };
  }, 1);
  return [
    result("weight/title", samples("title"), "KB", 150),
    result("weight/playable", samples("playable"), "KB", 640),
    result("weight/all", samples("all"), "KB", 1200),
  ];
}

export const WEIGHT_BENCHES: Readonly<Record<string, Bench>> = { weight };
