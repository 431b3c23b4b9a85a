import type { RulesContent } from "../../core/rules/content.ts";
import { inWorkers } from "../cli/workers.ts";
import type { Heat, WinRates } from "./balance.ts";

/** Shares heats among the cores, and gives their results in the order asked. */
export function playInWorkers(
  content: RulesContent,
  heats: readonly Heat[],
  onDone: (count: number) => void,
): Promise<WinRates[]> {
  return inWorkers(new URL("./heat_worker.ts", import.meta.url), content, heats, onDone);
}
