import type { GameEvent } from "../events.ts";
import { line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

export type PapersEvent =
  | { readonly type: "hoard_noticed"; readonly text: string }
  | { readonly type: "paper_found" | "paper_read"; readonly paper: string; readonly title: string }
  | { readonly type: "row_picked"; readonly paper: string; readonly isOdd: boolean; readonly text: string };

const TYPES: Readonly<Record<PapersEvent["type"], true>> = {
  hoard_noticed: true,
  paper_found: true,
  paper_read: true,
  row_picked: true,
};

export function isPapersEvent(event: GameEvent): event is PapersEvent {
  return Object.hasOwn(TYPES, event.type);
}

export function narratePapers(event: PapersEvent): LogLine | undefined {
  switch (event.type) {
    case "hoard_noticed":
      return line(event.text);
    case "paper_found":
      return line(`Added to your papers: ${event.title}.`, "notable");
    case "paper_read":
      return undefined;
    case "row_picked":
      return event.isOdd ? line(event.text, "notable") : undefined;
  }
}
