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
  const { active } = view.quests;
  const place = active.indexOf(quest);
  const next = active[(place + 1) % active.length]!;
  return (
    <aside class="panel tracker" aria-label="Quest">
      <button type="button" class="bare" onClick={() => openJournalAt(session, { page: "quests", entry: quest.id })}>
        <Icon name={quest.icon} /> <span>{quest.title}</span>
      </button>
      {step && <Objective objective={step} />}
      {quest.due && <small>{timeLeft(quest.due, view.clock)}</small>}
      <footer>
        {next !== quest && !view.journey && (
          <button
            type="button"
            class="next"
            aria-label="Follow the next quest"
            title={`Follow “${next.title}”`}
            onClick={() => session.send({ type: "track_quest", quest: next.id })}
          >
            {place + 1} of {active.length} ›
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
