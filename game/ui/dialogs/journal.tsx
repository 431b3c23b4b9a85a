import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { observeJournal } from "@theriapolis/core";
import type { Session } from "../../session/session.ts";
import { Dialog, leaveUnchosenTab } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { keepFocus } from "../parts/keep_focus.ts";
import { useKeys } from "../parts/use_keys.ts";
import { type Bookmark, openBook, type PageName } from "./journal/book.ts";
import { type Page, PAGES } from "./journal/pages.ts";

/** The open page, and what is chosen on each. */
interface Opening {
  readonly page: PageName;
  readonly chosen: Partial<Record<PageName, string>>;
}

/** Where each game's journal was last shut. */
const openings = new WeakMap<Session, Opening>();

export function JournalDialog({ session }: { session: Session }): VNode {
  const journal = useMemo(() => observeJournal(session.game), [session]);
  const pages = PAGES.filter(({ isShown }) => isShown(journal));
  const unreadOn = (page: Page) => page.entries?.(journal).filter(({ isUnread }) => isUnread).length ?? 0;
  const freshest = pages.findLast(unreadOn);
  const last = openings.get(session) ?? { page: "people", chosen: {} };
  const opening = useSignal<Opening>(freshest ? { page: freshest.name, chosen: { board: last.chosen.board } } : last);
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
  useLayoutEffect(leaveUnchosenTab, [page]);
  useKeys((label) => {
    const wanted = pages[Number(label) - 1];
    if (wanted) book.turnTo({ page: wanted.name });
    return wanted !== undefined;
  });
  return (
    <Dialog title="Journal" class="dossier journal" closeKey="J" onClose={shut}>
      <header onMouseDown={keepFocus}>
        <div class="pages" role="group" aria-label="Page">
          {pages.map((one, index) => (
            <button
              type="button"
              key={one.name}
              aria-label={one.title}
              aria-pressed={one === page}
              aria-keyshortcuts={`${index + 1}`}
              onClick={() => book.turnTo({ page: one.name })}
            >
              <Icon name={one.icon} /> <span>{one.title}</span>
              {unreadOn(one) > 0 && <b class="unread" title="Unread">{unreadOn(one)}</b>}
            </button>
          ))}
        </div>
      </header>
      <page.Body key={page.name} book={book} chosen={opening.value.chosen[page.name]} />
    </Dialog>
  );
}
