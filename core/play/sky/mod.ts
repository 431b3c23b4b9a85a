/** Weather, and the light of day and night. */
import { calendar, DAY, type Season } from "../../world/clock.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import { type Cast, line } from "../narrate/line.ts";
import { report } from "../report.ts";
import type { LogLine } from "../state.ts";
import type { System } from "../systems.ts";
import { partyLight } from "./air.ts";
import { readSky } from "./weather.ts";

export { isLit } from "./air.ts";
export type { SkyContent } from "./content.ts";
export { firstSkyState, type SkyState } from "./state.ts";
export { type SkyView, skyView } from "./view.ts";
export { skyPace, weatherHere } from "./weather.ts";

export type SkyEvent =
  | { readonly type: "weather_changed"; readonly weather: string; readonly text: string }
  | { readonly type: "season_changed"; readonly season: Season };

const SEASON_LINES: Readonly<Record<Season, string>> = {
  spring: "Spring has come, and the days draw out.",
  summer: "Summer has come, with its short nights.",
  autumn: "Autumn has come, and the days draw in.",
  winter: "Winter has come, with its long nights.",
};

export const sky: System = {
  onMinute(game: Game): void {
    readSky(game);
    const { clock } = game.state;
    if (clock % DAY !== 0) return;
    const { season } = calendar(clock);
    if (season !== calendar(clock - DAY).season) report(game, { type: "season_changed", season });
  },
  onStock(game: Game): void {
    readSky(game);
    game.state.sky.light = partyLight(game);
  },
};

export function isSkyEvent(event: GameEvent): event is SkyEvent {
  return event.type === "weather_changed" || event.type === "season_changed";
}

export function narrateSky(event: SkyEvent, _cast: Cast): LogLine | undefined {
  return event.type === "weather_changed" ? line(event.text) : line(SEASON_LINES[event.season], "notable");
}
