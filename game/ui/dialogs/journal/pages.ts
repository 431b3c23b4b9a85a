/** The journal's pages. A new one needs a component, a name in `PageName` and a line here. */
import type { VNode } from "preact";
import type { Journal } from "@theriapolis/core";
import { BoardPage } from "./board.tsx";
import type { PageName, PageProps } from "./book.ts";
import { FactsPage } from "./facts.tsx";
import { PapersPage } from "./papers.tsx";
import { PeoplePage } from "./people.tsx";
import { QuestsPage } from "./quests.tsx";
import { StandingPage } from "./standing.tsx";
import { TracesPage } from "./traces.tsx";

export interface Page {
  readonly name: PageName;
  readonly title: string;
  readonly icon: string;
  readonly Body: (props: PageProps) => VNode;
  /** A page appears when it first has something on it. */
  readonly isShown: (journal: Journal) => boolean;
  /** Those whose unread marks its tab counts. */
  readonly entries?: (journal: Journal) => readonly { readonly isUnread: boolean }[];
}

export const PAGES: readonly Page[] = [
  {
    name: "quests",
    title: "Quests",
    icon: "scroll-unfurled",
    Body: QuestsPage,
    isShown: ({ quests }) => quests.length > 0,
  },
  {
    name: "people",
    title: "People",
    icon: "three-friends",
    Body: PeoplePage,
    isShown: ({ people }) => people.length > 0,
    entries: ({ people }) => people,
  },
  {
    name: "facts",
    title: "Facts",
    icon: "quill-ink",
    Body: FactsPage,
    isShown: ({ facts }) => facts.length > 0,
    entries: ({ facts }) => facts,
  },
  { name: "papers", title: "Papers", icon: "papers", Body: PapersPage, isShown: ({ papers }) => papers.length > 0 },
  { name: "board", title: "Board", icon: "spider-web", Body: BoardPage, isShown: ({ facts }) => facts.length > 0 },
  {
    name: "traces",
    title: "Who told you?",
    icon: "human-ear",
    Body: TracesPage,
    isShown: ({ traces }) => traces.length > 0,
  },
  { name: "standing", title: "Standing", icon: "scales", Body: StandingPage, isShown: () => true },
];
