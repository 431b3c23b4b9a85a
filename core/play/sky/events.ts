import type { Season } from "../../world/clock.ts";
import { guardOf } from "../guard.ts";
import { line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

export type SkyEvent =
  | { readonly type: "weather_changed"; readonly weather: string; readonly text: string }
  | { readonly type: "season_changed"; readonly season: Season };

const SEASON_LINES: Readonly<Record<Season, string>> = {
  spring: "Spring has come, and the days draw out.",
  summer: "Summer has come, with its short nights.",
  autumn: "Autumn has come, and the days draw in.",
  winter: "Winter has come, with its long nights.",
};

export const isSkyEvent = guardOf<SkyEvent>({ weather_changed: true, season_changed: true });

export function narrateSky(event: SkyEvent): LogLine | undefined {
  return event.type === "weather_changed" ? line(event.text) : line(SEASON_LINES[event.season], "notable");
}
