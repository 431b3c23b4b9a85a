import type { Session } from "../session.ts";
import type { BarAction } from "./action.ts";

export function journalActions(session: Session): BarAction[] {
  const { isBlank, unread } = session.view.value.journal;
  return isBlank ? [] : [{
    does: "journal",
    label: "Journal",
    icon: "notebook",
    hint: "Whom you know, what you have learnt, and how you are thought of.",
    tag: unread > 0 ? `${unread} new` : undefined,
    run: () => session.open("journal"),
  }];
}
