import type { Session } from "../session.ts";
import type { BarAction } from "./action.ts";

export function talkActions(_session: Session): BarAction[] {
  return [];
}
