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

/** What came of a choice, and the ending, are read before anything that they brought with them. */
export const sequels: Feature = {
  milestones: ["scene_answered", "ending_reached"],
  waiting(session): DialogName | undefined {
    const { sequel, ending } = unreadIn(session);
    return sequel.peek() ? "scene" : ending ? "ending" : undefined;
  },
  heed(session, events): void {
    if (events.every(({ type }) => type !== "ending_reached")) return;
    unreadIn(session).ending = true;
    if (!session.dialog.peek()) session.open(undefined);
  },
};

/** It is listed after the papers, since one that is handed over with a scene bears on the choice. */
export const scenes: Feature = {
  alarms: ["scene_opened"],
  milestones: ["scene_opened"],
  waiting({ view }): DialogName | undefined {
    const { scenes, over } = view.peek();
    return scenes.open && !over ? "scene" : undefined;
  },
  heed(session, _events, { scenes }): void {
    if (scenes.open && !session.dialog.peek()) session.open(undefined);
  },
};
