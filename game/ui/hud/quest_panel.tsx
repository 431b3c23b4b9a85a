import type { VNode } from "preact";
import { plural } from "../../../core/rules/words.ts";
import { capOf } from "../../input/bindings.ts";
import type { Session } from "../../session/session.ts";
import { trackerOf } from "../../session/tracker.ts";
import { openJournalAt } from "../dialogs/journal/openings.ts";
import { Icon } from "../parts/icon.tsx";
import { KeyCap } from "../parts/key_cap.tsx";
import { Objective, timeLeft } from "../parts/objective.tsx";

/** The next step of the quest that is being followed. */
export function QuestPanel({ session }: { session: Session }): VNode | null {
  const tracker = trackerOf(session);
  if (!tracker) return null;
  const { quest, step, lead, actions, turn } = tracker;
  const { quests: { active }, clock } = session.view.value;
  const others = quest.objectives.flatMap(({ leads }) => leads).length - 1;
  const read = () => openJournalAt(session, { page: "quests", entry: quest.id });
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
      {quest.due && <small>{timeLeft(quest.due, clock)}</small>}
      <footer>
        {turn && (
          <button type="button" class="next" title={turn.hint} aria-keyshortcuts={capOf(turn.does)} onClick={turn.run}>
            {turn.does && <KeyCap of={turn.does} />} {active.indexOf(quest) + 1} of {active.length} ›
          </button>
        )}
        {actions.map(({ does, label, icon, run }) => (
          <button type="button" key={label} aria-keyshortcuts={capOf(does)} onClick={run}>
            {does && <KeyCap of={does} />} <Icon name={icon} /> {label}
          </button>
        ))}
      </footer>
    </aside>
  );
}
