/// <reference lib="dom" />
/** The budgets for saves, in the built page: with its worker, its IndexedDB and code that has not warmed up. */
import type { Page } from "playwright-core";
import { PAUSE_MS } from "../../game/session/saver.ts";
import * as player from "../browser/player.ts";
import { sample } from "./browser.ts";
import { longGames, SAVE_BUDGETS } from "./long_games.ts";
import { type Bench, type Result, result } from "./measure.ts";

const MOST_DIALOGS = 50;

/** Runs in the page. The autosave after a pause waits for a `pause` event, and each finished write raises `written`. */
function watchSaving(pauseMs: number): void {
  const [setTimer, transact] = [globalThis.setTimeout, IDBDatabase.prototype.transaction];
  let autosave = () => {};
  addEventListener("pause", () => autosave());
  Reflect.set(globalThis, "setTimeout", (work: () => void, ms?: number, ...rest: unknown[]) => {
    if (ms !== pauseMs) return setTimer(work, ms, ...rest);
    autosave = work;
  });
  IDBDatabase.prototype.transaction = function (...args): IDBTransaction {
    const transaction = transact.apply(this, args);
    if (transaction.mode === "readwrite") {
      transaction.addEventListener("complete", () => dispatchEvent(new Event("written")));
    }
    return transaction;
  };
}

/** Takes some steps, sets off a save by an event, and times the task that begins it and the wait for the disk. */
async function timeSave(page: Page, event: "pause" | "pagehide"): Promise<{ block: number; write: number }> {
  // A game that was played unattended has papers that were never put away.
  for (let left = MOST_DIALOGS; left > 0 && await page.getByRole("dialog").isVisible(); left--) {
    await player.type(page, "Escape");
  }
  await player.type(page, "d", "a", "s", "w");
  return await page.evaluate(async (event) => {
    const written = new Promise((done, fail) => {
      addEventListener("written", done, { once: true });
      setTimeout(fail, 10_000, new Error("Nothing was saved."));
    });
    const began = performance.now();
    dispatchEvent(new Event(event));
    const block = performance.now() - began;
    await written;
    return { block, write: performance.now() - began };
  }, event);
}

async function measure(page: Page, file: Uint8Array): Promise<Record<"read" | "block" | "write" | "hidden", number>> {
  await page.addInitScript(watchSaving, PAUSE_MS);
  await page.reload();
  await player.importSave(page, file);
  const read = await page.evaluate(() => performance.getEntriesByName("load-save").at(-1)!.duration);
  const first = await timeSave(page, "pause");
  return { read, ...first, hidden: (await timeSave(page, "pagehide")).block };
}

async function inPage(): Promise<Result[]> {
  const results: Result[] = [];
  for (const { suffix, scale, file } of longGames()) {
    const samples = await sample((page) => measure(page, file));
    results.push(
      result(`page-save${suffix}/block`, samples("block"), "ms", scale * SAVE_BUDGETS.block),
      result(`page-save${suffix}/write`, samples("write"), "ms", scale * SAVE_BUDGETS.write),
      result(`page-save${suffix}/read`, samples("read"), "ms", scale * SAVE_BUDGETS.read),
      result(`page-save${suffix}/hidden`, samples("hidden"), "ms", scale * SAVE_BUDGETS.write),
    );
  }
  return results;
}

export const PAGE_SAVE_BENCHES: Readonly<Record<string, Bench>> = { "page-save": inPage };
