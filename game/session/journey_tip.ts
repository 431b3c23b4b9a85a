import type { Itinerary, View } from "@theriapolis/core";
import { listed, plural } from "../../core/rules/words.ts";
import { formatDuration } from "../../core/world/clock.ts";
import { percent } from "../words.ts";

export interface JourneyTip {
  /** The words after its time, such as "on foot". */
  readonly how: string;
  readonly lines: readonly string[];
  readonly warnings: readonly string[];
}

/** What speeds, slows or safeguards a journey. */
export function journeyTip(
  { pace, forcedMarch, marchLeft, roads: { mount } }: View,
  { nights, seconds, skyPace, cleared }: Itinerary,
): JourneyTip {
  const overtime = forcedMarch ? Math.min(seconds, seconds - marchLeft) : 0;
  return {
    how: mount ? `on ${mount.name.toLowerCase()}` : "on foot",
    lines: [
      ...nights > 0 ? [`With ${plural(nights, "night")} in camp`] : [],
      ...cleared.length > 0 ? [`Safer since you cleared ${listed(cleared)}`] : [],
    ],
    warnings: [
      ...overtime > 0 ? [`Forced march: ${formatDuration(overtime)} past a day's march, risking exhaustion`] : [],
      ...pace < 1 ? [`Slowed to ${percent(pace)} of your pace`] : [],
      ...skyPace < 1 ? [`The weather leaves you ${percent(skyPace)} of your pace, while it lasts`] : [],
    ],
  };
}
