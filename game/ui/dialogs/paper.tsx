import type { VNode } from "preact";
import type { Session } from "../../session/session.ts";

export function PaperDialog(_: { session: Session }): VNode {
  return <div />;
}
