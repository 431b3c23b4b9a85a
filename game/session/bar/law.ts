import type { Session } from "../session.ts";
import type { BarAction } from "./action.ts";

export function lawActions(_session: Session): BarAction[] {
  return [];
}
