/// <reference lib="dom" />
import { assertEquals } from "@std/assert";
import * as player from "../../tools/browser/player.ts";
import { visit } from "../../tools/browser/visit.ts";
import { hostSite, SEED } from "./dist.ts";

declare global {
  /** What reaches the loudspeaker: the state of its context, and the peak of its latest moment. */
  var speaker: (() => { state: string; peak: number }) | undefined;
}

/** Runs in the page. */
function tapSpeaker(): void {
  globalThis.AudioContext = class extends AudioContext {
    readonly #tap = new AnalyserNode(this, { fftSize: 8192 });
    override get destination(): AudioDestinationNode {
      const samples = new Float32Array(this.#tap.fftSize);
      globalThis.speaker = () => {
        this.#tap.getFloatTimeDomainData(samples);
        return { state: this.state, peak: Math.max(...samples) };
      };
      return Object.assign(this.#tap, { maxChannelCount: 2 });
    }
  };
}

Deno.test("play makes sound, and a volume of 0 or a hidden page stops it", async () => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const sounds = () =>
    page.waitForFunction(() => globalThis.speaker?.().state === "running" && globalThis.speaker().peak > 0.001);
  const stops = () => page.waitForFunction(() => globalThis.speaker?.().state === "suspended");
  const slide = (name: string, to: number) => page.getByRole("slider", { name }).fill(String(to));
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.evaluate(tapSpeaker);
  await player.quickStart(page);
  await player.type(page, "Escape");
  await player.press(page, "Settings");
  await player.press(page, "Sound");
  assertEquals(await page.evaluate(() => typeof speaker), "undefined", "a muted game opens no device");

  await slide("All sound", 100);
  await sounds();
  await hide(true);
  await stops();
  await hide(false);
  await sounds();
  await slide("All sound", 0);
  await stops();

  for (const name of ["Ambience", "Music"]) await slide(name, 0);
  await slide("All sound", 100);
  while (await page.getByRole("dialog").count() > 0) await player.type(page, "Escape");
  await page.waitForFunction(() => globalThis.speaker?.().state === "running" && globalThis.speaker().peak < 0.0001);
  await Promise.all([sounds(), player.type(page, "w", "s")]);
  assertEquals(tab.faults, []);
});
