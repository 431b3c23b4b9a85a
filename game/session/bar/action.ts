import { type Command, whyNot } from "@theriapolis/core";
import type { ActionName } from "../../input/actions.ts";
import type { Session } from "../session.ts";

/** A button of the action bar, which is also what its key does. */
export interface BarAction {
  readonly label: string;
  readonly icon: string;
  /** The action whose keys press it. */
  readonly does?: ActionName;
  readonly hint: string;
  /** A word for what it costs, written on the button. */
  readonly tag?: string;
  readonly mp?: number;
  readonly count?: number;
  readonly chosen?: boolean;
  /** For the button of a tray: whether it is open, and whether nothing in it can be used. */
  readonly open?: boolean;
  readonly faint?: boolean;
  /** Whether it is the obvious thing to do next. */
  readonly urged?: boolean;
  /** Whether it is dimmed, as something that the game does not invite. */
  readonly discreet?: boolean;
  /** Whether it is only a key, with no button. */
  readonly unlisted?: boolean;
  /** Why it cannot be done now. Running it says so. */
  readonly refused?: string;
  readonly run: () => void;
  /** Called as the pointer comes and goes, in place of showing the hint. */
  readonly point?: (over: boolean) => void;
}

export interface Bar {
  /** The numbered places at the left, some of which may be empty. */
  readonly slots?: readonly (BarAction | undefined)[];
  /** What there is to do just here. It comes and goes above the bar, so that the bar's own buttons stay put. */
  readonly offers?: readonly BarAction[];
  readonly main: readonly BarAction[];
  /** It opens above the bar, and takes the number keys while it is open. */
  readonly tray?: { readonly label: string; readonly actions: readonly BarAction[] };
}

export function ordering({ game, pilot }: Session, command: Command): Pick<BarAction, "refused" | "run"> {
  return { refused: whyNot(game, command), run: () => pilot.order(command) };
}
