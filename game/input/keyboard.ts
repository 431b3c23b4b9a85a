/** Movement and numbered actions go by a key's position, and lettered actions by its letter. */
import type { Point } from "@theriapolis/core";
import { barActions } from "../session/actions.ts";
import { followHero } from "../session/direction.ts";
import type { Session } from "../session/session.ts";
import { labelOf } from "./key_label.ts";
import { zoomBy } from "./pointer.ts";

const DIRECTIONS: readonly (readonly [Point, ...string[]])[] = [
  [{ x: 0, y: -1 }, "KeyW", "ArrowUp", "Numpad8"],
  [{ x: -1, y: 0 }, "KeyA", "ArrowLeft", "Numpad4"],
  [{ x: 0, y: 1 }, "KeyS", "ArrowDown", "Numpad2"],
  [{ x: 1, y: 0 }, "KeyD", "ArrowRight", "Numpad6"],
  [{ x: -1, y: -1 }, "KeyQ", "Numpad7"],
  [{ x: 1, y: -1 }, "KeyE", "Numpad9"],
  [{ x: -1, y: 1 }, "KeyZ", "Numpad1"],
  [{ x: 1, y: 1 }, "KeyC", "Numpad3"],
];
const ZOOM_KEYS: Readonly<Record<string, number>> = { "+": 1, "=": 1, "PageUp": 1, "-": -1, "PageDown": -1 };

function onKeyDown(session: Session, event: KeyboardEvent): boolean {
  const { pilot, aim, stage } = session;
  const label = labelOf(event);
  const [direction] = DIRECTIONS.find(([, ...codes]) => codes.includes(event.code)) ?? [];
  const octaves = /^\d$/.test(label) ? undefined : ZOOM_KEYS[event.key];
  if (octaves) zoomBy(session, event.repeat ? octaves / 4 : octaves);
  else if (event.repeat) return direction !== undefined;
  else if (direction) {
    aim.point(undefined);
    pilot.press(event.code, direction);
  } else if (event.key === "Escape") {
    if (pilot.underWay) pilot.stop();
    else session.open("pause");
  } else if (event.key === "?") session.open("help");
  else if (label === "H") followHero(stage);
  else if (label === "T") aim.cycleTarget();
  else if (label === "F" && session.view.value.fight) aim.strike();
  else {
    const action = barActions(session).find(({ key }) => key === label);
    action?.run();
    return action !== undefined;
  }
  return true;
}

export function listenToKeyboard(session: Session, signal: AbortSignal): void {
  globalThis.addEventListener("keydown", (event) => {
    if (session.dialog.value || session.view.value.over || event.ctrlKey || event.metaKey || event.altKey) return;
    // Space belongs to a button that was reached with Tab.
    if (event.code === "Space" && document.activeElement?.matches("button:focus-visible")) return;
    if (onKeyDown(session, event)) event.preventDefault();
  }, { signal });
  globalThis.addEventListener("keyup", (event) => session.pilot.release(event.code), { signal });
  globalThis.addEventListener("blur", () => session.pilot.letGo(), { signal });
}
