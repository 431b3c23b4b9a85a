import { guardOf } from "../guard.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { Trigger } from "./content.ts";

/** How much of some talk the party makes out. Of a murmur, or a tongue that it lacks, it has no words. */
export type Clarity = "whole" | "fragments" | "murmur" | "foreign";

export type Vigil = "wait" | "listen" | "follow";

/** Why a vigil is over. `done` is its time running out, and the last four are for following someone. */
export type VigilEnd = "done" | "heard" | "interrupted" | "stopped" | "indoors" | "lost" | "noticed";

/** One side of an exchange. */
interface Overheard {
  readonly type: "overheard";
  /** Left out for someone unseen. */
  readonly speaker?: string;
  /** It is "…" where no words were made out. */
  readonly text: string;
  readonly clarity: Clarity;
  /** The name of the language, unless it is the common one. */
  readonly tongue?: string;
}

/** Whoever is repeating the command should stop. */
interface VigilEnded {
  readonly type: "vigil_ended";
  readonly vigil: Vigil;
  readonly why: VigilEnd;
  /** The one followed. */
  readonly person?: string;
}

export type SensesEvent =
  | Overheard
  /** `of` is whoever prompted it, as the party would call them, where that would not be plain. */
  | { readonly type: "thought"; readonly trigger: Trigger; readonly text: string; readonly of?: string }
  /** A slice of a vigil has passed. */
  | { readonly type: "lingered"; readonly vigil: Vigil; readonly ending?: VigilEnd }
  | VigilEnded;

const DONE: Readonly<Record<Vigil, string>> = {
  wait: "The time passes.",
  listen: "You listen, and make out nothing.",
  follow: "They show no sign of going anywhere.",
};

export const isSensesEvent = guardOf<SensesEvent>({
  overheard: true,
  thought: true,
  lingered: true,
  vigil_ended: true,
});

function overheardLine({ speaker, text, clarity, tongue }: Overheard, cast: Cast): LogLine {
  const who = speaker === undefined ? "A voice" : cast.nameOf(speaker);
  if (clarity === "murmur") return line(`${who} murmurs, too low to make out.`);
  if (clarity === "foreign") return line(`${who} says something in ${tongue}, which none of you speaks.`);
  const detail = `${clarity === "whole" ? "Overheard" : "Half heard"}${tongue ? `, in ${tongue}` : ""}`;
  return line(`${who}: “${text}”`, "plain", detail);
}

function endLine({ vigil, why, person = "" }: VigilEnded, cast: Cast): LogLine | undefined {
  switch (why) {
    case "done":
      return line(DONE[vigil]);
    case "heard":
      return undefined;
    case "interrupted":
      return line(`You stop ${vigil}ing.`);
    case "stopped":
      return line(`${cast.nameOf(person)} has stopped.`);
    case "indoors":
      return line(`${cast.nameOf(person)} has gone indoors.`);
    case "lost":
      return line(`${cast.nameOf(person)} has given you the slip.`, "bad");
    case "noticed":
      return line(`${cast.nameOf(person)} looks back, straight at you.`, "bad");
  }
}

export function narrateSenses(event: SensesEvent, cast: Cast): LogLine | undefined {
  switch (event.type) {
    case "overheard":
      return overheardLine(event, cast);
    case "thought":
      return line(`You think: ${event.text}`, "plain", event.of && `Of ${event.of}`);
    case "lingered":
      return undefined;
    case "vigil_ended":
      return endLine(event, cast);
  }
}
