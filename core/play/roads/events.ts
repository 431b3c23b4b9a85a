import { plural, stopped } from "../../rules/words.ts";
import { formatDuration } from "../../world/clock.ts";
import { guardOf } from "../guard.ts";
import { line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { Conveyance } from "./passage.ts";

/** An `event` or a `mount` is an id. */
export type RoadsEvent =
  | { readonly type: "event_met"; readonly event: string; readonly title: string }
  | {
    readonly type: "event_answered";
    readonly event: string;
    readonly choice: number;
    readonly text: string;
    /** Present if there was a trial. */
    readonly passed?: boolean;
  }
  | {
    readonly type: "mount_bought" | "mount_sold";
    readonly mount: string;
    readonly name: string;
    readonly fangs: number;
  }
  | {
    readonly type: "passage_taken";
    readonly by: Conveyance;
    readonly town: string;
    readonly fangs: number;
    readonly seconds: number;
  }
  | { readonly type: "roads_quieted"; readonly site: string }
  | { readonly type: "note_made" };

export const isRoadsEvent = guardOf<RoadsEvent>({
  event_met: true,
  event_answered: true,
  mount_bought: true,
  mount_sold: true,
  passage_taken: true,
  roads_quieted: true,
  note_made: true,
});

export function narrateRoads(event: RoadsEvent): LogLine | undefined {
  switch (event.type) {
    case "event_met":
      return line(`On the way: ${stopped(event.title)}`, "notable");
    case "event_answered":
      return line(event.text);
    case "mount_bought":
      return line(`You buy ${event.name.toLowerCase()} for ${plural(event.fangs, "fang")}.`, "good");
    case "mount_sold":
      return line(`You sell your ${event.name.toLowerCase()} for ${plural(event.fangs, "fang")}.`);
    case "passage_taken":
      return line(
        `The ${event.by} sets you down in ${event.town}.`,
        "good",
        `${formatDuration(event.seconds)} · ${plural(event.fangs, "fang")}`,
      );
    case "roads_quieted":
      return line(`The roads round ${event.site} will be safer now.`, "good");
    case "note_made":
      return undefined;
  }
}
