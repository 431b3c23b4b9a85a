import { plural } from "../../rules/words.ts";
import type { Familiarity, FriendPhase } from "../../society/story.ts";
import { guardOf } from "../guard.ts";
import { counted } from "../narrate/goods.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

export type StoryEvent =
  | { readonly type: "arc_moved"; readonly who: string; readonly phase: Exclude<FriendPhase, "warmth"> }
  | { readonly type: "grew_familiar"; readonly who: string; readonly stage: Exclude<Familiarity, "nobody"> }
  | { readonly type: "turned_coat"; readonly who: string }
  | { readonly type: "took_aside"; readonly who: string; readonly whom: string }
  | { readonly type: "clue_found" | "clue_glimpsed"; readonly text: string }
  /** What a line or a stage has given the party, or cost it. */
  | { readonly type: "purse_changed"; readonly fangs: number }
  | { readonly type: "was_given" | "gave_up"; readonly name: string; readonly count: number }
  | { readonly type: "xp_earned"; readonly xp: number }
  | { readonly type: "site_revealed"; readonly name: string };

const PHASES = {
  trust: (name: string) => `You know ${name} well enough to see that something is the matter.`,
  doubt: (name: string) => `What you know of ${name} no longer adds up.`,
  conflict: (name: string) => `It is out in the open between you and ${name}.`,
};

const STAGES = {
  noticed: "has noticed that you keep coming back",
  recognised: "knows you at a glance now, and speaks more freely",
  known: "has begun to look out for you",
  invested: "counts you as part of their life",
};

export const isStoryEvent = guardOf<StoryEvent>({
  arc_moved: true,
  grew_familiar: true,
  turned_coat: true,
  took_aside: true,
  clue_found: true,
  clue_glimpsed: true,
  purse_changed: true,
  was_given: true,
  gave_up: true,
  xp_earned: true,
  site_revealed: true,
});

export function narrateStory(event: StoryEvent, { nameOf }: Cast): LogLine {
  switch (event.type) {
    case "arc_moved":
      return line(PHASES[event.phase](nameOf(event.who)), "notable");
    case "grew_familiar":
      return line(`${nameOf(event.who)} ${STAGES[event.stage]}.`, "good");
    case "turned_coat":
      return line(`${nameOf(event.who)} has come over to your side.`, "good");
    case "took_aside":
      return line(`${nameOf(event.who)} takes ${nameOf(event.whom)} aside, and speaks low.`);
    case "clue_found":
      return line(event.text, "notable");
    case "clue_glimpsed":
      return line(event.text);
    case "purse_changed":
      return line(`You ${event.fangs > 0 ? "are given" : "hand over"} ${plural(Math.abs(event.fangs), "fang")}.`);
    case "gave_up":
      return line(`You part with: ${counted(event)}.`);
    case "xp_earned":
      return line(`Each of you gains ${event.xp} XP.`, "good");
    case "site_revealed":
      return line(`${event.name} is marked on your map.`, "notable");
    case "was_given":
      return line(`You are given: ${counted(event)}.`, "good");
  }
}
