import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { observeJournal } from "@theriapolis/core";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { PageTabs } from "../parts/page_tabs.tsx";
import { type Bookmark, openBook } from "./journal/book.ts";
import { type Opening, openings } from "./journal/openings.ts";
import { type Page, PAGES } from "./journal/pages.ts";

export function JournalDialog({ session }: { session: Session }): VNode {
  const journal = useMemo(() => observeJournal(session.game), [session.latest.value]);
  const pages = PAGES.filter(({ isShown }) => isShown(journal));
  const unreadOn = (page: Page) => page.entries?.(journal).filter(({ isUnread }) => isUnread).length ?? 0;
  const freshest = pages.findLast(unreadOn);
  const last: Opening = openings.get(session) ?? { page: "quests", chosen: {} };
  // Someone who is following a quest has come to look at that, whatever else is new.
  const isFollowing = last.page === "quests" && journal.quests.some(({ state }) => state === "active");
  const opening = useSignal<Opening>(
    freshest && !isFollowing ? { page: freshest.name, chosen: { board: last.chosen.board } } : last,
  );
  const page = pages.find(({ name }) => name === opening.value.page) ?? pages[0]!;
  function turnTo({ page, entry }: Bookmark): void {
    const { chosen } = opening.value;
    opening.value = { page, chosen: { ...chosen, [page]: entry ?? chosen[page] } };
  }
  function shut(): void {
    const { unread } = session.latest.value.journal;
    openings.set(session, opening.value);
    session.open(undefined);
    if (unread > 0) session.send({ type: "read_journal" });
  }
  const book = useMemo(() => openBook(session, journal, turnTo, shut), [journal]);
  return (
    <Dialog title="Journal" class="dossier journal" closeKey="journal" onClose={shut}>
      <PageTabs pages={pages} open={page} onTurn={({ name }) => turnTo({ page: name })} unreadOn={unreadOn} />
      <page.Body key={page.name} book={book} chosen={opening.value.chosen[page.name]} />
    </Dialog>
  );
}
