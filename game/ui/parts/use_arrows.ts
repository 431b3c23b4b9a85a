/** The arrow keys in a dialog, which move the focus as a gamepad's cross does. */
import { useMemo, useRef } from "preact/hooks";
import type { Point } from "../../../core/math/grid.ts";
import { isChord } from "../../input/bindings.ts";
import { Focus } from "../../input/gamepad/focus.ts";
import { ARROWS } from "./use_keys.ts";

/** The controls that the browser works by the arrows. */
const SIDEWAYS = "textarea, [type=text], [type=search], [type=number], [type=range]";
const UP_AND_DOWN = "textarea, select, [type=number], [type=range]";

/** The arrows that brought the focus to a control go on through it, or they would change whatever they crossed. */
function isWorkedBy(control: Element, way: Point, isPassing: boolean): boolean {
  if (way.x !== 0 && control.matches(SIDEWAYS)) return true;
  return !isPassing && control.matches(way.x === 0 ? `${UP_AND_DOWN}, [type=radio]` : "[type=radio]");
}

/** For `onKeyDown`. It leaves alone any arrow that something inside has taken. */
export function useArrowFocus(): (event: KeyboardEvent) => void {
  const focus = useMemo(() => new Focus(false), []);
  const arrivedAt = useRef<Element | undefined>(undefined);
  return (event) => {
    const { key, target, currentTarget: scope, repeat } = event;
    const way = ARROWS[key];
    const isPassing = target === arrivedAt.current;
    if (!way) arrivedAt.current = undefined;
    const isTaken = event.defaultPrevented || event.shiftKey || isChord(event);
    if (!way || isTaken || !(scope instanceof Element && target instanceof Element)) return;
    if (isWorkedBy(target, way, isPassing)) return;
    event.preventDefault();
    focus.step(scope, way, !repeat);
    arrivedAt.current = focus.on;
  };
}
