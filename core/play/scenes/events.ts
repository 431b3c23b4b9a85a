import type { GameEvent } from "../events.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

export type ScenesEvent =
  | { readonly type: "scene_opened"; readonly title: string }
  | {
    readonly type: "scene_answered";
    readonly title: string;
    readonly prompt: string;
    readonly result: readonly string[];
  }
  /** `ending` is an id in `endings`. */
  | { readonly type: "ending_reached"; readonly ending: string; readonly title: string };

const TYPES: readonly string[] = ["scene_opened", "scene_answered", "ending_reached"] satisfies ScenesEvent["type"][];

export function isScenesEvent(event: GameEvent): event is ScenesEvent {
  return TYPES.includes(event.type);
}

export function narrateScenes(event: ScenesEvent, _cast: Cast): LogLine | undefined {
  switch (event.type) {
    case "scene_opened":
      return undefined;
    case "scene_answered":
      return line(`${event.title}: ${event.prompt}`, "plain", event.result.join(" "));
    case "ending_reached":
      return line(`The story has come to its end: ${event.title}.`, "notable");
  }
}
