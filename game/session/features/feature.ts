import type { GameEvent, Point, View } from "@theriapolis/core";
import type { BarAction } from "../bar/action.ts";
import type { Tip } from "../intent.ts";
import type { DialogName, Session } from "../session.ts";

/** How one part of the game shows itself outside its own dialogs. */
export interface Feature {
  /** Events whose lines of the log are also shown as notices. */
  readonly headlines?: readonly GameEvent["type"][];
  /** Events that stop a walk, and let go of any key that is held. */
  readonly alarms?: readonly GameEvent["type"][];
  /** Events after which the game is saved. */
  readonly milestones?: readonly GameEvent["type"][];
  /** What there is to do just here, above the bar. */
  readonly offers?: (session: Session) => BarAction[];
  /** Buttons of the bar itself. */
  readonly actions?: (session: Session) => BarAction[];
  /** For a tile under the pointer. */
  readonly tipAt?: (view: View, tile: Point) => Tip | undefined;
  /** A dialog that must be seen before play goes on. It comes back whenever no other is open. */
  readonly waiting?: (session: Session) => DialogName | undefined;
  /** Called as a view is shown, with the events that led to it. As a game is opened there are none. */
  readonly heed?: (session: Session, events: readonly GameEvent[], view: View) => void;
}
