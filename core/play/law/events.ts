import { listed } from "../../rules/words.ts";
import type { Fact, FactRole } from "../../society/knowledge/fact.ts";
import type { GameEvent } from "../events.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

const MOST_NAMED = 3;

export type LawEvent = {
  readonly type: "deed_done";
  readonly role: FactRole;
  readonly fact: Fact;
  readonly text: string;
  /** Ids of those who saw it, nearest first. Whoever only heard it is not known. */
  readonly seenBy: readonly string[];
  /** Whether people think the worse of it. */
  readonly ill: boolean;
};

const TYPES: Readonly<Record<LawEvent["type"], true>> = { deed_done: true };

export function isLawEvent(event: GameEvent): event is LawEvent {
  return Object.hasOwn(TYPES, event.type);
}

/** Such as "Ash, Birch, Cedar and 2 more". */
export function someOf(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return listed(rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names);
}

export function narrateLaw(event: LawEvent, { nameOf }: Cast): LogLine {
  const { text, seenBy, ill } = event;
  if (seenBy.length === 0) return line(`${text} Nobody saw.`);
  return line(`${text} Seen by ${someOf(seenBy.map((id) => nameOf(id)))}.`, ill ? "bad" : "good");
}
