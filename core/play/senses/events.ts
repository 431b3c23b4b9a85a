import type { GameEvent } from "../events.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { Trigger } from "./content.ts";

/** How much of some talk the party makes out. Of a murmur, or a tongue that it lacks, it has no words. */
export type Clarity = "whole" | "fragments" | "murmur" | "foreign";

export type Vigil = "wait" | "listen" | "follow";

/** Why a vigil is over. `done` is its time running out, and the last three are for following someone. */
export type VigilEnd = "done" | "heard" | "interrupted" | "stopped" | "lost" | "noticed";

export type SensesEvent =
  /** One side of an exchange. `speaker` is left out for someone unseen. With no words, `text` is what it sounds like. */
  | { readonly type: "overheard"; readonly speaker?: string; readonly text: string; readonly clarity: Clarity }
  | { readonly type: "thought"; readonly trigger: Trigger; readonly text: string }
  /** A slice of a vigil has passed, and `isLast` if its time has run out. */
  | { readonly type: "lingered"; readonly vigil: Vigil; readonly isLast: boolean }
  /** Whoever is repeating the command should stop. `person` is the one followed. */
  | { readonly type: "vigil_ended"; readonly vigil: Vigil; readonly why: VigilEnd; readonly person?: string };

export function isSensesEvent(event: GameEvent): event is SensesEvent {
  return ["overheard", "thought", "lingered", "vigil_ended"].includes(event.type);
}

function overheardLine({ speaker, text, clarity }: Extract<SensesEvent, { type: "overheard" }>, cast: Cast): LogLine {
  const who = speaker === undefined ? "A voice" : cast.nameOf(speaker);
  const hasWords = clarity === "whole" || clarity === "fragments";
  return line(hasWords ? `${who}: “${text}”` : `${who} ${text}.`, "plain", clarity === "fragments" ? "Half heard" : "");
}

function endLine(
  { vigil, why, person = "" }: Extract<SensesEvent, { type: "vigil_ended" }>,
  cast: Cast,
): LogLine | undefined {
  switch (why) {
    case "done":
      return line(vigil === "listen" ? "You make out nothing." : "The time passes.");
    case "heard":
      return undefined;
    case "interrupted":
      return line(`You stop ${vigil}ing.`);
    case "stopped":
      return line(`${cast.nameOf(person)} has stopped.`);
    case "lost":
      return line(`You have lost ${cast.nameOf(person)}.`, "bad");
    case "noticed":
      return line(`${cast.nameOf(person)} looks back, straight at you.`, "bad");
  }
}

export function narrateSenses(event: SensesEvent, cast: Cast): LogLine | undefined {
  switch (event.type) {
    case "overheard":
      return overheardLine(event, cast);
    case "thought":
      return line(`You think: ${event.text}`);
    case "lingered":
      return undefined;
    case "vigil_ended":
      return endLine(event, cast);
  }
}
