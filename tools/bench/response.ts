/// <reference lib="dom" />
/** How soon the page answers an input, and how it walks on a slow processor. */
import type { Page } from "playwright-core";
import { type Content, type Game, loadContent, saveGame } from "../../mod.ts";
import * as player from "../browser/player.ts";
import { MOMENTS } from "../browser/staged_moments.ts";
import { FOUR, stagedParty } from "../browser/staged_party.ts";
import { WINDOW } from "../browser/visit.ts";
import { sample, walk } from "./browser.ts";
import { type Bench, freshSeeds, type Result, result } from "./measure.ts";

const SLOWDOWN = 4;
const DIALOG = "dialog[open]";
const NO_DIALOG = ".play:not(:has(dialog[open]))";
const STIRRING = 'canvas[aria-busy="true"]';

/** Each gives what takes a page from the title into a game in Millhaven. The name goes after the bench's. */
const GAMES: Readonly<Record<string, () => (page: Page) => Promise<void>>> = {
  "": () => player.quickStart,
  "/late": () => loaded(MOMENTS.street),
  "/level-20": () => loaded((content) => stagedParty(content, freshSeeds(1)[0]!, FOUR, 20)),
};

function loaded(stage: (content: Content) => Game): (page: Page) => Promise<void> {
  const file = saveGame(stage(loadContent()));
  return (page) => player.importSave(page, file);
}

const key = (name: string) => (page: Page) => page.keyboard.press(name);

/** In order: a name, the input, and what matches once its result shows. Each is the first of its kind in the visit. */
const INPUTS: readonly (readonly [string, (page: Page) => Promise<void>, string])[] = [
  ["step", key("d"), STIRRING],
  ["click", (page) => page.mouse.click(WINDOW.width / 2 - 100, WINDOW.height / 2), `${STIRRING}, ${DIALOG}`],
  ...Object.entries({ bag: "i", sheet: "k", journal: "j", party: "p", help: "?", pause: "Escape" })
    .flatMap(([name, opener]) => [[name, key(opener), DIALOG], ["close", key("Escape"), NO_DIALOG]] as const),
  ["wheel", (page) => page.mouse.wheel(0, 200), STIRRING],
  ["map", key("m"), STIRRING],
];

/** Runs in the page. From the next input's own time stamp to the end of the first frame that has its result. */
function awaitAnswer(selector: string): { readonly ms: Promise<number> } {
  const input = new Promise<Event>((heard) => {
    for (const type of ["keydown", "pointerup", "wheel"]) addEventListener(type, heard, { capture: true, once: true });
  });
  const ms = input.then(({ timeStamp }) =>
    new Promise<number>((done, fail) => {
      const { port1, port2 } = new MessageChannel();
      // A message is the first task after a frame's own work, in which the canvas is drawn.
      const look = () => requestAnimationFrame(() => port2.postMessage(null));
      port1.onmessage = () => {
        const passed = performance.now() - timeStamp;
        if (document.querySelector(selector)) done(passed);
        else if (passed > 20_000) fail(new Error(`Nothing matched ${selector}.`));
        else look();
      };
      look();
    })
  );
  return { ms };
}

async function input(suffix: string, begin: (page: Page) => Promise<void>): Promise<Result[]> {
  const samples = await sample(async (page) => {
    await begin(page);
    const times: Record<string, number> = {};
    for (const [name, act, selector] of INPUTS) {
      // A step may have brought up a dialog of its own.
      if (name !== "close") await player.repeatWhile(() => page.isVisible(DIALOG), () => player.type(page, "Escape"));
      const answer = await page.evaluateHandle(awaitAnswer, selector);
      await act(page);
      times[name] = Math.max(times[name] ?? 0, await answer.evaluate(({ ms }) => ms));
      await player.settle(page);
    }
    return times;
  });
  return [...new Set(INPUTS.map(([name]) => name))].map((name) =>
    result(`input${suffix}/${name}`, samples(name), "ms", 50)
  );
}

/** DevTools slows the page's main thread, and not its workers. */
async function slowed(suffix: string, begin: (page: Page) => Promise<void>): Promise<Result[]> {
  const samples = await sample(async (page) => {
    await begin(page);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    return await walk(page);
  });
  return [result(`slowed${suffix}/walking-gap`, samples("gap"), "ms", 1000 / 30)];
}

function inEachGame(bench: typeof input): Bench {
  return async () => {
    const results: Result[] = [];
    for (const [suffix, prepare] of Object.entries(GAMES)) results.push(...await bench(suffix, prepare()));
    return results;
  };
}

export const RESPONSE_BENCHES: Readonly<Record<string, Bench>> = {
  input: inEachGame(input),
  slowed: inEachGame(slowed),
};
