import type { Session } from "../../../session/session.ts";
import type { Bookmark, PageName } from "./book.ts";

/** The open page, and what is chosen on each. */
export interface Opening {
  readonly page: PageName;
  readonly chosen: Partial<Record<PageName, string>>;
}

/** Where each game's journal was last shut. */
export const openings: WeakMap<Session, Opening> = new WeakMap();

export function openJournalAt(session: Session, { page, entry }: Bookmark): void {
  openings.set(session, { page, chosen: { ...openings.get(session)?.chosen, [page]: entry } });
  session.open("journal");
}
