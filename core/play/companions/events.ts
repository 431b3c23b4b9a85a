import { guardOf } from "../guard.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

export type CompanionsEvent =
  | { readonly type: "companion_joined"; readonly who: string; readonly name: string; readonly waits: boolean }
  | { readonly type: "left_to_wait" | "rejoined"; readonly who: string };

export const isCompanionsEvent = guardOf<CompanionsEvent>({
  companion_joined: true,
  left_to_wait: true,
  rejoined: true,
});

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
