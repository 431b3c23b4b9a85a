import { type Signal, signal } from "@preact/signals";
import type { GameEvent, Point, View } from "@theriapolis/core";
import { samePoint } from "../../../core/math/grid.ts";
import type { Tip } from "../intent.ts";
import type { DialogName, Session } from "../session.ts";
import type { Feature } from "./feature.ts";

const TITLES = { paper: "Something written", stash: "Something hidden" };
const opened = new WeakMap<Session, Signal<string | undefined>>();

/** The id of the paper that has been opened, until it is put away. */
export function openPaper(session: Session): Signal<string | undefined> {
  if (!opened.has(session)) opened.set(session, signal());
  return opened.get(session)!;
}

/** The one that is open, or else the first that the party was handed and has not read. */
export function paperToShow(session: Session): string | undefined {
  return openPaper(session).value ?? session.latest.value.papers.held.find(({ isUnread }) => isUnread)?.id;
}

function waiting(session: Session): DialogName | undefined {
  const { fight, over } = session.latest.peek();
  return !fight && !over && paperToShow(session) ? "paper" : undefined;
}

function heed(session: Session, events: readonly GameEvent[]): void {
  const read = events.find((event) => event.type === "paper_read");
  const dialog = session.dialog.peek();
  if (read?.type === "paper_read") openPaper(session).value = read.paper;
  // What a paper says comes before any scene that reading it has brought on.
  if (read && dialog === "scene") session.open("paper");
  else if (!dialog && waiting(session)) session.open(undefined);
}

function glintTip({ papers: { glints } }: View, tile: Point): Tip | undefined {
  const glint = glints.find((glint) => samePoint(glint, tile));
  return glint && { title: TITLES[glint.kind], lines: ["Stand beside it to look"] };
}

export const papers: Feature = {
  headlines: ["hoard_noticed", "contraband_sold", "contraband_seized"],
  alarms: ["contraband_seized"],
  milestones: ["paper_found", "row_picked"],
  tipAt: glintTip,
  waiting,
  heed,
};
