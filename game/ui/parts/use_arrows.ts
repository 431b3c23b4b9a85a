/** The arrow keys in a dialog, which move the focus as a gamepad's cross does. */
import { useMemo } from "preact/hooks";
import type { Point } from "../../../core/math/grid.ts";
import { isChord } from "../../input/bindings.ts";
import { Focus } from "../../input/gamepad/focus.ts";
import { ARROWS } from "./use_keys.ts";

/** The controls that the browser works by the arrows. */
const ANY_WAY = "textarea, [type=radio], [type=range], [type=number]";
const SIDEWAYS = "[type=text], [type=search]";
const UP_AND_DOWN = "select";

function isWorkedBy(control: EventTarget | null, way: Point): boolean {
  return control instanceof Element && control.matches(`${ANY_WAY}, ${way.x === 0 ? UP_AND_DOWN : SIDEWAYS}`);
}

/** For `onKeyDown`. It leaves alone any arrow that something inside has taken. */
export function useArrowFocus(): (event: KeyboardEvent) => void {
  const focus = useMemo(() => new Focus(false), []);
  return (event) => {
    const { key, target, currentTarget: scope, repeat } = event;
    const way = ARROWS[key];
    const isTaken = event.defaultPrevented || event.shiftKey || isChord(event);
    if (!way || isTaken || isWorkedBy(target, way) || !(scope instanceof Element)) return;
    event.preventDefault();
    focus.step(scope, way, !repeat);
  };
}
