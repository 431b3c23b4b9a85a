import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type Codex, observeCodex } from "@theriapolis/core";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { PageTabs } from "../parts/page_tabs.tsx";
import { AchievementsPage } from "./codex/achievements.tsx";
import { BestiaryPage } from "./codex/bestiary.tsx";
import { LorePage } from "./codex/lore.tsx";
import { ReferencePage } from "./codex/reference.tsx";

interface Page {
  readonly title: string;
  readonly icon: string;
  readonly Body: (props: { session: Session; codex: Codex }) => VNode;
  /** A page appears when it first has something on it. */
  readonly isShown: (codex: Codex) => boolean;
}

const PAGES: readonly Page[] = [
  { title: "Bestiary", icon: "wolf-howl", Body: BestiaryPage, isShown: ({ beasts }) => beasts.length > 0 },
  { title: "Lore", icon: "stone-tablet", Body: LorePage, isShown: ({ lore }) => lore.length > 0 },
  { title: "Achievements", icon: "laurels", Body: AchievementsPage, isShown: () => true },
  { title: "Rules", icon: "book-cover", Body: ReferencePage, isShown: () => true },
];

export function CodexDialog({ session }: { session: Session }): VNode {
  // Choosing a title changes the game, and so the codex.
  session.latest.value;
  const codex = observeCodex(session.game);
  const pages = PAGES.filter(({ isShown }) => isShown(codex));
  const page = useSignal(pages[0]!);
  const { Body } = page.value;
  return (
    <Dialog title="Codex" class="dossier journal codex" closeKey="codex" onClose={() => session.open(undefined)}>
      <PageTabs pages={pages} open={page.value} onTurn={(to) => page.value = to} />
      <Body session={session} codex={codex} />
    </Dialog>
  );
}
