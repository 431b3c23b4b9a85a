import type { VNode } from "preact";
import type { Session } from "../../session/session.ts";

export function QuestPanel(_: { session: Session }): VNode | null {
  return null;
}
