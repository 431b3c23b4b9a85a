import type { RulesContent } from "../../core/rules/content.ts";
import type { Heat, WinRates } from "./balance.ts";

/** Shares heats among the cores, and gives their results in the order asked. */
export async function playInWorkers(
  content: RulesContent,
  heats: readonly Heat[],
  onDone: (count: number) => void,
): Promise<WinRates[]> {
  const results: WinRates[] = [];
  const waiting = heats.entries();
  let done = 0;
  await Promise.all(Array.from({ length: Math.min(navigator.hardwareConcurrency, heats.length) }, async () => {
    const worker = new Worker(new URL("./heat_worker.ts", import.meta.url), { type: "module" });
    worker.postMessage(content);
    for (const [index, heat] of waiting) {
      results[index] = await new Promise((resolve) => {
        worker.onmessage = ({ data }: MessageEvent<WinRates>) => resolve(data);
        worker.postMessage(heat);
      });
      onDone(++done);
    }
    worker.terminate();
  }));
  return results;
}
