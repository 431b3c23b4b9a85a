import type { Point } from "../../math/grid.ts";
import { plural } from "../../rules/words.ts";
import type { Goods } from "../events.ts";
import { guardOf } from "../guard.ts";
import { listGoods } from "../narrate/goods.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import { GRADE_NAMES, type Minigame } from "./games/pattern.ts";

export type CraftsEvent =
  | { readonly type: "sized_up"; readonly at: Point; readonly what: "node" | "station" }
  | {
    readonly type: "gathered";
    readonly who: string;
    readonly node: string;
    /** The node's. */
    readonly name: string;
    readonly game: Minigame;
    /** From 0, which earns nothing, to 3. */
    readonly grade: number;
    readonly goods: readonly Goods[];
  }
  | {
    readonly type: "crafted";
    readonly who: string;
    readonly recipe: string;
    readonly upgrade: boolean;
    readonly goods: readonly Goods[];
    readonly fangs: number;
  };

const HAULS: Readonly<Record<Minigame, string>> = { fishing: "catch", mining: "strike", foraging: "picking" };

export const isCraftsEvent = guardOf<CraftsEvent>({ sized_up: true, gathered: true, crafted: true });

export function narrateCrafts(event: CraftsEvent, cast: Cast): LogLine | undefined {
  switch (event.type) {
    case "sized_up":
      return undefined;
    case "gathered":
      return event.grade === 0
        ? line(`${event.name}: you come away with nothing.`)
        : line(`A ${GRADE_NAMES[event.grade]} ${HAULS[event.game]}: ${listGoods(event.goods)}.`, "good", event.name);
    case "crafted": {
      const cost = event.fangs > 0 ? `, for ${plural(event.fangs, "fang")}` : "";
      return line(
        `${cast.nameOf(event.who)} ${event.upgrade ? "finishes an upgrade:" : "makes"} ${
          listGoods(event.goods)
        }${cost}.`,
        "good",
      );
    }
  }
}
