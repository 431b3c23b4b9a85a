import { stopped } from "../../rules/words.ts";
import { guardOf } from "../guard.ts";
import { line } from "../narrate/line.ts";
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

export const isScenesEvent = guardOf<ScenesEvent>({ scene_opened: true, scene_answered: true, ending_reached: true });

export function narrateScenes(event: ScenesEvent): LogLine | undefined {
  switch (event.type) {
    case "scene_opened":
      return undefined;
    case "scene_answered":
      return line(
        `${event.title}${/[?!]$/.test(event.title) ? "" : ":"} ${event.prompt}`,
        "plain",
        event.result.join(" "),
      );
    case "ending_reached":
      return line(`The story has come to its end: ${stopped(event.title)}`, "notable");
  }
}
