import type { Point } from "@theriapolis/core";
import { clamp } from "../../../../core/math/scalar.ts";
import type { ActionName } from "../../../input/actions.ts";
import { actionOf } from "../../../input/bindings.ts";
import { entriesOf } from "../../parts/choice_list.tsx";
import { ARROWS } from "../../parts/use_keys.ts";
import { FILTERS, ORDERS } from "./arrange.ts";
import type { Rummage, Use } from "./rummage.ts";
import { isFilled, neighbour } from "./spots.ts";
import { giving, portioning, takingAll, usesOf } from "./uses.ts";

const PORTIONS: { readonly [Name in ActionName]?: number } = { fewer: -1, extra: 1 };

function following<Key extends string>(words: Readonly<Record<Key, string>>, now: Key): Key {
  const keys = entriesOf(words).map(([key]) => key);
  return keys[(keys.indexOf(now) + 1) % keys.length]!;
}

function move(rummage: Rummage, way: Point): void {
  const { rows, worn: { value: worn }, chosen: { value: from } } = rummage;
  rummage.pointed.value = undefined;
  rummage.choose(from ? neighbour(worn, rows, from, way) ?? from : rows[0] ?? worn[0]);
}

/** Keys act on what the detail pane shows, since that is where they are written. */
function useFor(rummage: Rummage, name: ActionName, label: string, shifted: boolean): Use | undefined {
  const spot = rummage.shown.value;
  if (name === "take_all") return takingAll(rummage);
  if (!isFilled(spot)) return undefined;
  if (name === "all") return portioning(rummage, spot);
  const taker = shifted && !spot.pile && rummage.session.latest.value.party[Number(label) - 1];
  return taker ? giving(rummage, spot, taker) : usesOf(rummage, spot).find(({ does }) => does === name);
}

/** Returns whether the key means anything in the bag. */
export function onBagKey(rummage: Rummage, label: string, event: KeyboardEvent): boolean {
  const { target, repeat, shiftKey } = event;
  const { filter, order, portion, shown: { value: shown } } = rummage;
  // Enter belongs to any other control that was reached with Tab.
  if (label === "ENTER" && target instanceof Element && !target.matches(".spot, dialog, body")) return false;
  const name = label === "ENTER" ? "use" : actionOf(event, "bag");
  if (!name) return false;
  const arrow = ARROWS[event.key];
  if (arrow) move(rummage, arrow);
  else if (PORTIONS[name] && isFilled(shown)) {
    rummage.choose(shown);
    portion.value = clamp(rummage.countOf(shown) + PORTIONS[name], 1, shown.thing.count);
  } else if (name === "sort") order.value = following(ORDERS, order.value);
  else if (name === "filter") filter.value = following(FILTERS, filter.value);
  else {
    const use = useFor(rummage, name, label, shiftKey);
    if (!use) return false;
    if (repeat) return true;
    rummage.choose(shown);
    rummage.attempt(use);
  }
  return true;
}
