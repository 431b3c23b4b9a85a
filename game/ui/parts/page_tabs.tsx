import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { leaveUnchosenTab } from "./dialog.tsx";
import { Icon } from "./icon.tsx";
import { keepFocus } from "./keep_focus.ts";
import { useKeys } from "./use_keys.ts";

interface Props<Page> {
  pages: readonly Page[];
  open: Page;
  onTurn: (page: Page) => void;
  unreadOn?: (page: Page) => number;
}

/** The tabs of a book, which the number keys also turn to. */
export function PageTabs<Page extends { readonly title: string; readonly icon: string }>(
  { pages, open, onTurn, unreadOn = () => 0 }: Props<Page>,
): VNode {
  useLayoutEffect(leaveUnchosenTab, [open]);
  useKeys((label) => {
    const wanted = pages[Number(label) - 1];
    if (wanted) onTurn(wanted);
    return wanted !== undefined;
  });
  return (
    <header onMouseDown={keepFocus}>
      <div class="pages" role="group" aria-label="Page">
        {pages.map((page, index) => (
          <button
            type="button"
            key={page.title}
            aria-label={page.title}
            aria-description={unreadOn(page) > 0 ? `${unreadOn(page)} unread` : undefined}
            aria-pressed={page === open}
            aria-keyshortcuts={`${index + 1}`}
            onClick={() => onTurn(page)}
          >
            <Icon name={page.icon} /> <span>{page.title}</span>
            {unreadOn(page) > 0 && <b class="unread" title="Unread" data-count={unreadOn(page)} />}
          </button>
        ))}
      </div>
    </header>
  );
}
