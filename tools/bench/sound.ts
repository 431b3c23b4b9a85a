/** What sound takes of the page's own thread: once as it starts, and then in a fight in a storm. */
import { launchChromium } from "../browser/chromium.ts";
import { visitBooth } from "../sound/visit_booth.ts";
import { type Bench, type Result, result } from "./measure.ts";

async function sound(): Promise<Result[]> {
  await using browser = await launchChromium();
  const costs = [];
  for (let run = 0; run < 3; run++) {
    const page = await visitBooth(browser);
    costs.push((await page.evaluate(() => studio.booth.record("all/uproar", false))).cost);
  }
  return [
    result("sound/start", costs.map(({ startMs }) => startMs), "ms", 50),
    result("sound/each-second", costs.map(({ msPerSecond }) => msPerSecond), "ms", 10),
  ];
}

export const SOUND_BENCHES: Readonly<Record<string, Bench>> = { sound };
