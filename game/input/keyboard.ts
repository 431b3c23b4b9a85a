/** Movement and numbered actions go by a key's position, and lettered actions by its letter. */
import type { Point } from "@theriapolis/core";
import { barOf } from "../session/bar/bar.ts";
import { addressee } from "../session/bar/talk.ts";
import { followHero } from "../session/direction.ts";
import type { Session } from "../session/session.ts";
import { callOnNearest, lookAt } from "../session/visits.ts";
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
  // With Num Lock off, two corners of the number pad are also Page Up and Page Down.
  const octaves = direction || /^\d$/.test(label) ? undefined : ZOOM_KEYS[event.key];
  if (octaves) zoomBy(session, event.repeat ? octaves / 4 : octaves);
  else if (direction && aim.nudge(direction)) return true;
  else if (event.repeat) return direction !== undefined;
  else if (direction) {
    aim.point(undefined);
    pilot.press(event.code, direction);
  } else if (event.key === "Escape") {
    if (pilot.underWay) pilot.stop();
    else if (!aim.cancel()) session.open("pause");
  } else if (event.key === "?") session.open("help");
  else if (event.key === "Enter" && session.opening.value) session.opening.value = undefined;
  else if (label === "H") stage.camera.following && onBarKey(session, label) || followHero(stage);
  else if (label === "T") onTarget(session);
  else if (label === "V") lookAt(session, (aim.creatureAt() ?? addressee(session))?.id);
  else if (label === "I") session.showMember("bag");
  // An open tray may have a use for this letter.
  else if (label === "K") onBarKey(session, label) || session.showMember("sheet");
  else if (label === "P") session.open("party");
  else return session.view.value.fight && onFightKey(session, label) || onBarKey(session, label);
  return true;
}

/** T talks, unless there is something to aim at. */
function onTarget(session: Session): void {
  const { aim, view } = session;
  if (aim.foes().length > 0 || view.value.fight) return aim.cycleTarget();
  const person = addressee(session)?.id;
  if (person) session.pilot.order({ type: "talk", person });
  else callOnNearest(session);
}

/** These work whether or not they have a button on show. */
function onFightKey(session: Session, label: string): boolean {
  const { fight } = session.latest.value;
  if (label === "F") session.aim.strike();
  else if (label === "G") session.send({ type: "delegate", on: !fight?.delegated });
  else if (label === "U") session.pilot.order({ type: "undo" });
  else if (label === "Y" && fight?.offer) session.send({ type: "accept_truce" });
  else return false;
  return true;
}

function onBarKey(session: Session, label: string): boolean {
  const { slots = [], offers = [], main, tray } = barOf(session);
  const action = [...tray?.actions ?? [], ...slots, ...offers, ...main].find((action) => action?.key === label);
  if (action) action.run();
  else if (label === "F") session.notices.tell("There is nobody here to talk to, and nothing to take or work on.");
  return action !== undefined;
}

export function listenToKeyboard(session: Session, signal: AbortSignal): void {
  globalThis.addEventListener("keydown", (event) => {
    if (session.dialog.value || session.view.value.over || event.ctrlKey || event.metaKey || event.altKey) return;
    // Space and Enter belong to a button that was reached with Tab.
    if ((event.code === "Space" || event.key === "Enter") && document.activeElement?.matches("button:focus-visible")) {
      return;
    }
    if (onKeyDown(session, event)) event.preventDefault();
  }, { signal });
  globalThis.addEventListener("keyup", (event) => session.pilot.release(event.code), { signal });
  globalThis.addEventListener("blur", () => session.pilot.letGo(), { signal });
}
