/** Ties a game's saving to the page: to its closing, to other tabs and to the browser's storage. */
import { effect } from "@preact/signals";
import { holdRun, releaseRun } from "../saves/run_lock.ts";
import { isManual } from "../saves/slots.ts";
import type { Saver } from "./saver.ts";

/** Some browsers put the question of persistent storage to the player, so it waits for a game worth keeping. */
const WORTH_KEEPING_SECONDS = 600;

let askedToPersist = false;

/** Until `playing` is aborted. */
export function keepSafe(saver: Saver, playing: AbortSignal): void {
  const whilePlaying = { signal: playing };
  document.addEventListener("visibilitychange", () => saver.saveAtOnce(), whilePlaying);
  globalThis.addEventListener("pagehide", () => saver.saveAtOnce(), whilePlaying);
  globalThis.addEventListener("beforeunload", (event) => saver.trouble.value && event.preventDefault(), whilePlaying);

  const stopHolding = effect(() => {
    holdRun(saver.claim.value.run, () => saver.goOnAsCopy()).then((wasOpen) => {
      if (wasOpen) saver.otherTab.value = "gave way";
    });
  });
  const stopAsking = effect(() => {
    const saved = saver.saved.value;
    if (askedToPersist || !saved || !isManual(saved.slot) && saver.playSeconds < WORTH_KEEPING_SECONDS) return;
    askedToPersist = true;
    // Only a page that is served securely has `storage`.
    navigator.storage?.persist().catch(() => {});
  });
  playing.addEventListener("abort", () => {
    stopHolding();
    stopAsking();
    releaseRun();
  });
}
