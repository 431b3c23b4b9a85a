import { stopped } from "../../rules/words.ts";
import { guardOf } from "../guard.ts";
import { line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

export type PapersEvent =
  | { readonly type: "hoard_noticed"; readonly text: string }
  | { readonly type: "paper_found" | "paper_read"; readonly paper: string; readonly title: string }
  | { readonly type: "row_picked"; readonly paper: string; readonly isOdd: boolean; readonly text: string };

export const isPapersEvent = guardOf<PapersEvent>({
  hoard_noticed: true,
  paper_found: true,
  paper_read: true,
  row_picked: true,
});

export function narratePapers(event: PapersEvent): LogLine | undefined {
  switch (event.type) {
    case "hoard_noticed":
      return line(event.text);
    case "paper_found":
      return line(`Added to your papers: ${stopped(event.title)}`, "notable");
    case "paper_read":
      return undefined;
    case "row_picked":
      return event.isOdd ? line(event.text, "notable") : undefined;
  }
}
