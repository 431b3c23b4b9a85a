import type { VNode } from "preact";
import { isUnderground } from "../../../core/world/underground.ts";
import { headFor, nextStepOf, trackedIn } from "../../session/quest_goals.ts";
import type { Session } from "../../session/session.ts";
import { openJournalAt } from "../dialogs/journal.tsx";
import { Icon } from "../parts/icon.tsx";
import { Objective, timeLeft } from "../parts/objective.tsx";

/** The next step of the quest that is being followed. */
export function QuestPanel({ session }: { session: Session }): VNode | null {
  const view = session.view.value;
  const quest = trackedIn(view);
  if (!quest || view.fight) return null;
  const step = nextStepOf(quest);
  const mark = view.journey || isUnderground(view.hero.at) ? undefined : step?.mark;
  const others = view.quests.active.length - 1;
  const notes = [quest.due && timeLeft(quest.due, view.clock), others > 0 && `${others} more`].filter(Boolean);
  return (
    <aside class="panel tracker" aria-label="Quest">
      <button type="button" class="bare" onClick={() => openJournalAt(session, { page: "quests", entry: quest.id })}>
        <Icon name={quest.icon} /> <span>{quest.title}</span>
      </button>
      {step && <Objective objective={step} />}
      <footer>
        <small>{notes.join(" · ")}</small>
        {mark && (
          <button type="button" onClick={() => headFor(session, mark)}>
            <Icon name="boot-prints" /> Go there
          </button>
        )}
      </footer>
    </aside>
  );
}
