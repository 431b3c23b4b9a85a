import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { capOf, isKeyOf } from "../../input/bindings.ts";
import type { Session } from "../../session/session.ts";
import { Dialog, leaveUnchosenTab } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { keepFocus } from "../parts/keep_focus.ts";
import { MemberTabs } from "../parts/member_tabs.tsx";
import { useKeys } from "../parts/use_keys.ts";
import { BagPage } from "./bag/bag_page.tsx";
import { dropOnMember } from "./bag/dragging.ts";
import { Rummage } from "./bag/rummage.ts";
import { SheetPage } from "./sheet/sheet_page.tsx";

const PAGES = [
  { name: "bag", title: "Bag", icon: "knapsack" },
  { name: "sheet", title: "Sheet", icon: "scroll-unfurled" },
] as const;

/** One member's bag and sheet, as two pages of one dialog. A page's key turns to it, or closes it if it is open. */
export function MemberDialog({ session }: { session: Session }): VNode {
  const rummage = useMemo(() => new Rummage(session), [session]);
  const member = rummage.member.value;
  const page = PAGES.find(({ name }) => name === session.dialog.value) ?? PAGES[0];
  useLayoutEffect(() => void (rummage.outcome.value = undefined), [page]);
  useLayoutEffect(leaveUnchosenTab, [page, member.id]);
  useKeys((_, event) => {
    const wanted = PAGES.find(({ name }) => isKeyOf(name, event));
    if (wanted && !event.repeat) session.open(wanted === page ? undefined : wanted.name);
    return wanted !== undefined;
  });
  return (
    <Dialog title={page.title} class="dossier" onClose={() => session.open(undefined)}>
      <header onMouseDown={keepFocus}>
        <div class="pages" role="group" aria-label="Page">
          {PAGES.map(({ name, title, icon }) => (
            <button
              type="button"
              key={name}
              aria-label={title}
              aria-pressed={name === page.name}
              aria-keyshortcuts={capOf(name)}
              onClick={() => session.open(name)}
            >
              <Icon name={icon} /> {title}
            </button>
          ))}
        </div>
        <MemberTabs
          members={session.latest.value.party}
          chosen={member.id}
          onChoose={(id) => rummage.turnTo(id)}
          dropOn={(id) => dropOnMember(rummage, id)}
        />
      </header>
      {page.name === "bag" ? <BagPage rummage={rummage} /> : <SheetPage key={member.id} rummage={rummage} />}
    </Dialog>
  );
}
