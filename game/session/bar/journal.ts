import type { Session } from "../session.ts";
import type { BarAction } from "./action.ts";

export function journalActions(_session: Session): BarAction[] {
  return [];
}
