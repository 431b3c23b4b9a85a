import { plural } from "../../rules/words.ts";
import { guardOf } from "../guard.ts";
import { counted } from "../narrate/goods.ts";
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

export function narrateContraband(event: ContrabandEvent, { nameOf }: Cast): LogLine {
  switch (event.type) {
    case "contraband_sold":
      return line(
        `${nameOf(event.who)} pays ${plural(event.fangs, "fang")}, and asks nothing.`,
        "good",
        counted(event),
      );
    case "contraband_seized":
      return line(
        `${nameOf(event.guard)} sniffs, stops, and goes straight to your bag.`,
        "bad",
        `Seized: ${counted(event)}`,
      );
  }
}
