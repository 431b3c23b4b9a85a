/** Turns the keys that are pressed outside dialogs into actions. */
import type { Session } from "../session/session.ts";
import { actionOf, watchLayout } from "./bindings.ts";
import { contextOf, DIRECTIONS, perform, steer } from "./perform.ts";

function onKeyDown(session: Session, event: KeyboardEvent): void {
  // macOS reports no release of a key while Command is down.
  if (event.metaKey) session.pilot.letGo();
  if (session.dialog.value || session.view.value.over || event.defaultPrevented) return;
  if (document.querySelector("dialog:modal")) return;
  const name = actionOf(event, contextOf(session));
  if (!name) return;
  const direction = DIRECTIONS[name];
  if (direction) steer(session, event.code, direction, event.repeat);
  else if (!perform(session, name, event.repeat)) return;
  event.preventDefault();
  // The player has gone back to the game, and a button that kept the focus would take Space and Enter from it.
  if (!session.dialog.value && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}

export function listenToKeyboard(session: Session, signal: AbortSignal): void {
  watchLayout(signal);
  globalThis.addEventListener("keydown", (event) => onKeyDown(session, event), { signal });
  globalThis.addEventListener("keyup", (event) => session.pilot.release(event.code), { signal });
  globalThis.addEventListener("blur", () => session.pilot.letGo(), { signal });
}
