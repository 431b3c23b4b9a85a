import { useLayoutEffect } from "preact/hooks";
import type { Point } from "../../../core/math/grid.ts";
import type { ActionName } from "../../input/actions.ts";
import { isChord, isKeyOf } from "../../input/bindings.ts";
import { labelOf } from "../../input/key_label.ts";

/** By a key's name. */
export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** Whether a key belongs to a text field, or to a list that picks by letter. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.type === "text");
}

/** Gives an open dialog first refusal of each key, wherever the focus is. `onKey` returns whether it took the key. */
export function useKeys(onKey: (label: string, event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const isCovered = document.querySelectorAll("dialog[open]").length > 1;
      if (
        isCovered || isTyping(event) || isChord(event) || !onKey(labelOf(event), event)
      ) return;
      event.preventDefault();
      event.stopPropagation();
    }
    document.addEventListener("keydown", listen, { capture: true });
    return () => document.removeEventListener("keydown", listen, { capture: true });
  });
}

/** Runs something at each fresh press of an action's keys. */
export function useAction(name: ActionName, run: () => void): void {
  useKeys((_, event) => {
    const isOurs = isKeyOf(name, event);
    if (isOurs && !event.repeat) run();
    return isOurs;
  });
}

/** Runs something at each fresh press of Enter on the chosen row of a list, which saves a walk to its button. */
export function useEnterOnChosen(list: string, run: () => void): void {
  useKeys((_, { key, target, repeat }) => {
    const isOurs = key === "Enter" && target instanceof Element && target.matches(`${list} > [aria-pressed=true]`);
    if (isOurs && !repeat) run();
    return isOurs;
  });
}
