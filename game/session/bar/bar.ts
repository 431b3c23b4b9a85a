import type { Session } from "../session.ts";
import type { Bar } from "./action.ts";
import { errandBar } from "./errands.ts";
import { fightBar } from "./fight.ts";

export function barOf(session: Session): Bar {
  return session.view.value.fight ? fightBar(session) : errandBar(session);
}
