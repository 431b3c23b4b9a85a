import type { VNode } from "preact";
import { plural } from "../../../core/rules/words.ts";
import { isUnderground } from "../../../core/world/underground.ts";
import { nextStepOf, trackedIn } from "../../quest_steps.ts";
import { headFor } from "../../session/quest_goals.ts";
import type { Session } from "../../session/session.ts";
import { openJournalAt } from "../dialogs/journal/openings.ts";
import { Icon } from "../parts/icon.tsx";
import { Objective, timeLeft } from "../parts/objective.tsx";

/** The next step of the quest that is being followed. */
export function QuestPanel({ session }: { session: Session }): VNode | null {
  const view = session.view.value;
  const quest = trackedIn(view);
  if (!quest || view.fight) return null;
  const step = nextStepOf(quest);
  const canWalk = !view.journey && !isUnderground(view.hero.at) && !view.lessons?.hint?.unaided;
  const leads = step?.leads ?? [];
  const lead = leads.find(({ isFollowed }) => isFollowed) ?? leads.find(({ paper }) => paper) ??
    leads.find((lead) => lead.mark && lead.mark.id === step?.mark?.id) ?? leads[0];
  const paper = lead?.paper;
  const mark = canWalk && !paper ? step?.mark : undefined;
  const others = quest.objectives.flatMap(({ leads }) => leads).length - 1;
  const read = () => openJournalAt(session, { page: "quests", entry: quest.id });
  const { active } = view.quests;
  const place = active.indexOf(quest);
  const next = active[(place + 1) % active.length]!;
  return (
    <aside class={quest.isMain ? "panel tracker main" : "panel tracker"} aria-label="Quest">
      <button type="button" class="bare" onClick={read}>
        <Icon name={quest.icon} /> <span>{quest.title}</span>
      </button>
      {step && <Objective objective={step} />}
      {lead && (
        <p class="lead">
          {lead.text}{" "}
          {others > 0 && <button type="button" class="bare" onClick={read}>{plural(others, "other lead")}</button>}
        </p>
      )}
      {quest.due && <small>{timeLeft(quest.due, view.clock)}</small>}
      <footer>
        {next !== quest && !view.journey && (
          <button
            type="button"
            class="next"
            title={`Follow “${next.title}”`}
            onClick={() => session.send({ type: "track_quest", quest: next.id })}
          >
            {place + 1} of {active.length} ›
          </button>
        )}
        {step?.opensScene && (
          <button
            type="button"
            onClick={() => session.send({ type: "open_scene", quest: quest.id })}
          >
            <Icon name="scales" /> Decide
          </button>
        )}
        {paper && (
          <button type="button" onClick={() => session.send({ type: "read_paper", paper })}>
            <Icon name="papers" /> Study it
          </button>
        )}
        {mark && (
          <button type="button" onClick={() => headFor(session, mark)}>
            <Icon name="boot-prints" /> Go there
          </button>
        )}
      </footer>
    </aside>
  );
}
