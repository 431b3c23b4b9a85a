import { type Signal, signal } from "@preact/signals";
import type { LogLine } from "../../../core/play/state.ts";
import type { SceneView } from "@theriapolis/core";
import type { DialogName, Session } from "../session.ts";
import type { Feature } from "./feature.ts";

/** A scene that the game has done with, and what came of it. */
export interface Sequel {
  readonly scene: SceneView;
  readonly prompt: string;
  readonly paragraphs: readonly string[];
  /** What was gained and lost. */
  readonly lines: readonly LogLine[];
}

/** What the player has yet to read. It is kept here so as to outlast a dialog that opens over it. */
interface Unread {
  readonly sequel: Signal<Sequel | undefined>;
  ending: boolean;
}

const unread = new WeakMap<Session, Unread>();

export function unreadIn(session: Session): Unread {
  const kept = unread.get(session) ?? { sequel: signal(), ending: false };
  unread.set(session, kept);
  return kept;
}

function waiting(session: Session): DialogName | undefined {
  const { sequel, ending } = unreadIn(session);
  const { scenes, over } = session.view.peek();
  if (over) return undefined;
  return sequel.peek() ? "scene" : ending ? "ending" : scenes.open && "scene";
}

export const scenes: Feature = {
  alarms: ["scene_opened"],
  milestones: ["scene_opened", "scene_answered", "ending_reached"],
  waiting,
  heed(session, events): void {
    if (events.some(({ type }) => type === "ending_reached")) unreadIn(session).ending = true;
    if (!session.dialog.peek() && waiting(session)) session.open(undefined);
  },
};
