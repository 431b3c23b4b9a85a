/** What the quest's tracker shows and offers, to a click or a key. */
import type { ObjectiveView, QuestView } from "@theriapolis/core";
import { isUnderground } from "../../core/world/underground.ts";
import { nextStepOf, trackedIn } from "../quest_steps.ts";
import type { BarAction } from "./bar/action.ts";
import { headFor } from "./quest_goals.ts";
import type { Session } from "./session.ts";

export type TrackerAction = Pick<BarAction, "does" | "label" | "icon" | "run">;

export interface Tracker {
  readonly quest: QuestView;
  readonly step?: ObjectiveView;
  readonly lead?: ObjectiveView["leads"][number];
  /** The ways to get on with it. Only the first has a key. */
  readonly actions: readonly TrackerAction[];
  readonly turn?: Pick<BarAction, "does" | "hint" | "run">;
}

export function trackerOf(session: Session): Tracker | undefined {
  const view = session.view.value;
  const quest = trackedIn(view);
  if (!quest || view.fight) return undefined;
  const step = nextStepOf(quest);
  const leads = step?.leads ?? [];
  const lead = leads.find(({ isFollowed }) => isFollowed) ?? leads.find(({ paper }) => paper) ??
    leads.find((lead) => lead.mark && lead.mark.id === step?.mark?.id) ?? leads[0];
  const paper = lead?.paper;
  const canWalk = !view.journey && !isUnderground(view.hero.at) && !view.lessons?.hint?.unaided;
  const mark = canWalk && !paper ? step?.mark : undefined;
  const actions = [
    step?.opensScene &&
    { label: "Decide", icon: "scales", run: () => session.send({ type: "open_scene", quest: quest.id }) },
    paper && { label: "Study it", icon: "papers", run: () => session.send({ type: "read_paper", paper }) },
    mark && { label: "Go there", icon: "boot-prints", run: () => headFor(session, mark) },
  ].flatMap((action) => action || []);
  const { active } = view.quests;
  const next = active[(active.indexOf(quest) + 1) % active.length]!;
  return {
    quest,
    step,
    lead,
    actions: actions.map((action, index) => ({ ...action, does: index === 0 ? "quest_step" : undefined })),
    turn: next === quest || view.journey ? undefined : {
      does: "next_quest",
      hint: `Follow “${next.title}”`,
      run: () => session.send({ type: "track_quest", quest: next.id }),
    },
  };
}
