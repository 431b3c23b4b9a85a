import type { VNode } from "preact";
import type { Session } from "../../session/session.ts";

export function JournalDialog(_props: { session: Session }): VNode | null {
  return null;
}
