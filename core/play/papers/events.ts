import { plural } from "../../rules/words.ts";
import type { GameEvent } from "../events.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

interface Goods {
  readonly name: string;
  readonly count: number;
}

export type PapersEvent =
  | { readonly type: "hoard_noticed"; readonly text: string }
  | { readonly type: "paper_found" | "paper_read"; readonly paper: string; readonly title: string }
  | { readonly type: "row_picked"; readonly paper: string; readonly isOdd: boolean; readonly text: string }
  | Goods & { readonly type: "contraband_sold"; readonly who: string; readonly fangs: number }
  | Goods & { readonly type: "contraband_seized"; readonly guard: string };

const TYPES: Readonly<Record<PapersEvent["type"], true>> = {
  hoard_noticed: true,
  paper_found: true,
  paper_read: true,
  row_picked: true,
  contraband_sold: true,
  contraband_seized: true,
};

export function isPapersEvent(event: GameEvent): event is PapersEvent {
  return Object.hasOwn(TYPES, event.type);
}

function listing({ name, count }: Goods): string {
  return count > 1 ? `${name} (${count})` : name;
}

export function narratePapers(event: PapersEvent, { nameOf }: Cast): LogLine | undefined {
  switch (event.type) {
    case "hoard_noticed":
      return line(event.text);
    case "paper_found":
      return line(`Added to your papers: ${event.title}.`, "notable");
    case "paper_read":
      return undefined;
    case "row_picked":
      return event.isOdd ? line(event.text, "notable") : undefined;
    case "contraband_sold":
      return line(
        `${nameOf(event.who)} pays ${plural(event.fangs, "fang")}, and asks nothing.`,
        "good",
        listing(event),
      );
    case "contraband_seized":
      return line(
        `${nameOf(event.guard)} sniffs, stops, and goes straight to your bag.`,
        "bad",
        `Seized: ${listing(event)}`,
      );
  }
}
