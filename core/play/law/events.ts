import { listed, plural } from "../../rules/words.ts";
import type { Fact, FactRole } from "../../society/knowledge/fact.ts";
import { formatDuration } from "../../world/clock.ts";
import { guardOf } from "../guard.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

const MOST_NAMED = 3;

/** Towns go by their names. */
export type LawEvent =
  | {
    readonly type: "deed_done";
    readonly role: FactRole;
    readonly fact: Fact;
    readonly text: string;
    /** Ids of those whom the party saw see it, nearest first. */
    readonly seenBy: readonly string[];
    /** Whether people think the worse of it. */
    readonly ill: boolean;
  }
  | { readonly type: "rummaged" | "found_nothing" }
  | { readonly type: "warned_off"; readonly who: string; readonly seconds: number }
  | { readonly type: "hurried_off" | "sought_out" | "challenged" | "taken_in"; readonly who: string }
  | { readonly type: "reported"; readonly who: string; readonly guard: string }
  | { readonly type: "arrested"; readonly who: string; readonly fine: number }
  | { readonly type: "fine_paid" | "fled_arrest"; readonly fine: number }
  | { readonly type: "bounty_told"; readonly town: string; readonly fine: number }
  | { readonly type: "plea_heard"; readonly passed: boolean }
  | { readonly type: "jailed"; readonly seconds: number; readonly forfeit: number }
  | { readonly type: "alms_given"; readonly town: string; readonly fangs: number };

export const isLawEvent = guardOf<LawEvent>({
  deed_done: true,
  rummaged: true,
  found_nothing: true,
  warned_off: true,
  hurried_off: true,
  sought_out: true,
  challenged: true,
  taken_in: true,
  reported: true,
  arrested: true,
  fine_paid: true,
  fled_arrest: true,
  bounty_told: true,
  plea_heard: true,
  jailed: true,
  alms_given: true,
});

/** Such as "Ash, Birch, Cedar and 2 more". */
function someOf(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return listed(rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names);
}

export function narrateLaw(event: LawEvent, cast: Cast): LogLine | undefined {
  const who = "who" in event ? cast.nameOf(event.who) : "";
  const fine = "fine" in event ? plural(event.fine, "fang") : "";
  switch (event.type) {
    case "deed_done":
      return event.seenBy.length === 0
        ? line(event.text, "plain", "Nobody saw")
        : line(event.text, event.ill ? "bad" : "good", `Seen by ${someOf(event.seenBy.map((id) => cast.nameOf(id)))}`);
    case "rummaged":
      return undefined;
    case "found_nothing":
      return line("You find nothing but everyday odds and ends.");
    case "warned_off":
      return line(`${who} orders you out.`, "bad", `To be here in ${formatDuration(event.seconds)} is trespass`);
    case "hurried_off":
      return line(`${who} hurries off in search of someone.`, "notable");
    case "sought_out":
      return line(`${who} has heard of you, and wants a word.`, "good");
    case "challenged":
      return line(`${who} calls on you to stop.`, "bad");
    case "taken_in":
      return line(`The watch leads ${who} away.`, "notable");
    case "reported":
      return line(`${who} has urgent words with ${cast.nameOf(event.guard)}.`, "notable");
    case "arrested":
      return line(`${who} arrests you.`, "bad", `The fine is ${fine}`);
    case "fine_paid":
      return line(`You pay ${fine}, and the matter is settled.`);
    case "fled_arrest":
      return line("You defy the watch.", "bad", `The fine is now ${fine}`);
    case "bounty_told":
      return event.fine > 0
        ? line(`You are wanted in ${event.town}.`, "bad", `The fine is ${fine}`)
        : line(`The watch of ${event.town} has nothing against you.`, "good");
    case "plea_heard":
      return event.passed ? line("The watch lets the matter drop.", "good") : line("The guard is unmoved.", "bad");
    case "jailed":
      return line(
        `You are let out after ${formatDuration(event.seconds)} in a cell, and the matter is settled.`,
        "notable",
        event.forfeit > 0 ? `${plural(event.forfeit, "fang")} taken for what was stolen` : "",
      );
    case "alms_given":
      return line(
        `You give ${plural(event.fangs, "fang")} in alms, and ${event.town} thinks the better of you.`,
        "good",
      );
  }
}
