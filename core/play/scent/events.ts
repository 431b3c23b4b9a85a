import { formatDuration } from "../../world/clock.ts";
import { guardOf } from "../guard.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

/** `unmasked` is finding someone other than the one whom the trail read as. */
export type TrailEnd = "found" | "unmasked" | "foe" | "end" | "water" | "cold";

export type ScentEvent =
  | { readonly type: "trail_ended"; readonly how: TrailEnd; readonly person?: string }
  | { readonly type: "scent_dabbed"; readonly does: "mask" | "sharpen"; readonly seconds: number }
  /** `of` is in words. */
  | { readonly type: "scent_sampled"; readonly of: string }
  | { readonly type: "scent_worn"; readonly of: string; readonly seconds: number }
  | { readonly type: "nose_warned"; readonly text: string }
  | { readonly type: "place_smelt"; readonly building: string; readonly text: string };

export const isScentEvent = guardOf<ScentEvent>({
  trail_ended: true,
  scent_dabbed: true,
  scent_sampled: true,
  scent_worn: true,
  nose_warned: true,
  place_smelt: true,
});

function narrateEnd(how: TrailEnd, name: string): LogLine {
  switch (how) {
    case "found":
      return line(`The trail ends at its owner: ${name}.`, "good");
    case "unmasked":
      return line(`The trail ends at someone wearing another's scent: ${name}.`, "notable");
    case "foe":
      return line("There is what left the trail.", "bad");
    case "end":
      return line("The trail ends here.", "notable");
    case "water":
      return line("The trail is lost at the water.");
    case "cold":
      return line("The trail goes cold.");
  }
}

export function narrateScent(event: ScentEvent, cast: Cast): LogLine {
  switch (event.type) {
    case "trail_ended":
      return narrateEnd(event.how, cast.nameOf(event.person ?? ""));
    case "scent_dabbed":
      return line(
        `You will ${event.does === "mask" ? "leave no trail" : "have a keen nose"} for ${
          formatDuration(event.seconds)
        }.`,
      );
    case "scent_sampled":
      return line(`You bottle the scent of ${event.of}.`);
    case "scent_worn":
      return line(`For ${formatDuration(event.seconds)}, you will smell like ${event.of}.`);
    case "nose_warned":
    case "place_smelt":
      return line(event.text, "notable");
  }
}
