import { plural, stopped } from "../../rules/words.ts";
import { guardOf } from "../guard.ts";
import { line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

/** `quest` is an id in `quests`. */
export interface About {
  readonly quest: string;
  readonly title: string;
  readonly isContract: boolean;
}

export type QuestsEvent =
  | { readonly type: "board_read" }
  | { readonly type: "quest_begun" } & About
  | { readonly type: "objective_met" | "quest_moved" | "quest_failed"; readonly text: string } & About
  | { readonly type: "quest_completed"; readonly fangs: number; readonly xp: number } & About;

export const isQuestsEvent = guardOf<QuestsEvent>({
  board_read: true,
  quest_begun: true,
  objective_met: true,
  quest_moved: true,
  quest_failed: true,
  quest_completed: true,
});

export function payInWords({ fangs, xp }: { readonly fangs: number; readonly xp: number }): string {
  return [fangs > 0 && plural(fangs, "fang"), xp > 0 && `${xp} XP each`].filter(Boolean).join(" and ");
}

export function narrateQuests(event: QuestsEvent): LogLine | undefined {
  switch (event.type) {
    case "board_read":
      return undefined;
    case "quest_begun":
      return line(`${event.isContract ? "Contract taken" : "New quest"}: ${stopped(event.title)}`, "notable");
    case "objective_met":
      return line(`Done: ${event.text}.`, "good", event.title);
    case "quest_moved":
      return line(event.text, "notable", event.title);
    case "quest_failed":
      return line(`Failed: ${stopped(event.title)} ${event.text}`, "bad");
    case "quest_completed":
      return line(`Completed: ${stopped(event.title)}`, "good", payInWords(event));
  }
}
