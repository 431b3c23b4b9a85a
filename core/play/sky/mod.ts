/** Weather, and the light of day and night. */
import type { GameEvent } from "../events.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { System } from "../systems.ts";
import { readSky } from "./weather.ts";

export type { SkyContent } from "./content.ts";
export { type SkyView, skyView } from "./view.ts";
export { firstSkyState, skyPace, type SkyState, weatherHere } from "./weather.ts";

export type SkyEvent = { readonly type: "weather_changed"; readonly weather: string; readonly text: string };

export const sky: System = { onMinute: (game) => readSky(game), onStock: (game) => readSky(game) };

export function isSkyEvent(event: GameEvent): event is SkyEvent {
  return event.type === "weather_changed";
}

export function narrateSky({ text }: SkyEvent, _cast: Cast): LogLine | undefined {
  return line(text);
}
