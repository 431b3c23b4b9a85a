/** The states of affairs that the analysis follows. Each is named in the words of a report. */
import type { FriendPhase } from "../../../core/society/story.ts";

/** Stands for whoever a pack does not name. */
export const ANYONE = "someone";
export const THE_PARTY = "the party";

/** It is given in the ordinary game, and not in the one where everyone is dead and every check fails. */
export const FORTUNE = "someone alive or a check passed";

export const STATES = {
  origin: (id: string) => `a hero of the origin "${id}"`,
  flag: (id: string) => `the flag "${id}"`,
  knows: (who: string, fact: string) => `${who} to know "${fact}"`,
  present: (who: string) => `${who} to be in town`,
  arc: (who: string, phase: FriendPhase) => `the arc of ${who} to reach ${phase}`,
  flipped: (who: string) => `${who} to change sides`,
  passed: (plot: string, stage: string) => `the stage "${stage}" of "${plot}" to pass`,
  begun: (quest: string) => `the quest "${quest}" to begin`,
  entered: (quest: string, stage: string) => `the quest "${quest}" to reach "${stage}"`,
  ended: (quest: string, how: "done" | "failed") => `the quest "${quest}" to end as ${how}`,
  posted: (quest: string, role: string) => `the band "${role}" of "${quest}" to be posted`,
  paper: (id: string) => `the paper "${id}"`,
  companion: (id: string) => `the companion "${id}"`,
  ending: (id: string) => `the ending "${id}"`,
} as const;

export function partyKnows(fact: string): string {
  return STATES.knows(THE_PARTY, fact);
}
