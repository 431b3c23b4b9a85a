import { plural } from "../../rules/words.ts";
import { guardOf } from "../guard.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

interface Goods {
  readonly name: string;
  readonly count: number;
}

export type ContrabandEvent =
  | Goods & { readonly type: "contraband_sold"; readonly who: string; readonly fangs: number }
  | Goods & { readonly type: "contraband_seized"; readonly guard: string };

export const isContrabandEvent = guardOf<ContrabandEvent>({ contraband_sold: true, contraband_seized: true });

function listing({ name, count }: Goods): string {
  return count > 1 ? `${name} (${count})` : name;
}

export function narrateContraband(event: ContrabandEvent, { nameOf }: Cast): LogLine {
  switch (event.type) {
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
