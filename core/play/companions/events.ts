import type { GameEvent } from "../events.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

export type CompanionsEvent =
  | { readonly type: "companion_joined"; readonly who: string; readonly name: string; readonly waits: boolean }
  | { readonly type: "left_to_wait" | "rejoined"; readonly who: string };

const TYPES: readonly string[] = ["companion_joined", "left_to_wait", "rejoined"] satisfies CompanionsEvent["type"][];

export function isCompanionsEvent(event: GameEvent): event is CompanionsEvent {
  return TYPES.includes(event.type);
}

export function narrateCompanions(event: CompanionsEvent, cast: Cast): LogLine {
  const who = cast.nameOf(event.who);
  switch (event.type) {
    case "companion_joined":
      return event.waits
        ? line(`${event.name} is with you, and will wait at any inn until there is room in the party.`, "notable")
        : line(`${event.name} joins you.`, "notable");
    case "left_to_wait":
      return line(`${who} will wait for you at any inn.`, "notable");
    case "rejoined":
      return line(`${who} comes along with you.`, "notable");
  }
}
