import type { VNode } from "preact";
import type { Session } from "../../session/session.ts";

export function RoadEventDialog(_: { session: Session }): VNode {
  return <div />;
}
