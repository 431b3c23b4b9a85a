/** When the page can fetch and store files without slowing the title or the first game. */
import { baseContent } from "../packs/shipped.ts";

/** A player who has not begun a game by this long after its files came may not begin one on this visit. */
const LINGER_MS = 4000;

function marked(name: string): Promise<void> {
  return new Promise((resolve) =>
    new PerformanceObserver((marks, observer) => {
      if (marks.getEntriesByName(name).length === 0) return;
      observer.disconnect();
      resolve();
    }).observe({ type: "mark", buffered: true })
  );
}

async function lingering(): Promise<void> {
  await marked("title");
  await Promise.allSettled([import("../launch.tsx"), baseContent()]);
  do await new Promise((resolve) => setTimeout(resolve, LINGER_MS)); while (isGameOpening());
}

/** The continent is being made, or its first picture painted. */
function isGameOpening(): boolean {
  return document.querySelector(".title > .meter, .play") !== null &&
    performance.getEntriesByName("sharp").length === 0;
}

/** Resolves once the first game's picture is sharp, or the player has lingered before any game. */
export function quiet(): Promise<void> {
  return Promise.race([marked("sharp"), lingering()]);
}
