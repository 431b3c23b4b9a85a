/** Weather, and the light of day and night. */
import type { Table } from "../../math/table.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import type { Cast } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { System } from "../systems.ts";

export interface SkyContent {
  readonly weathers: Table<{ readonly id: string }>;
}
export type SkyState = Record<never, never>;
export type SkyView = Record<never, never>;
export type SkyEvent = { readonly type: "sky_event" };
export const sky: System = {};
export function firstSkyState(): SkyState {
  return {};
}
export function skyView(_game: Game): SkyView {
  return {};
}
export function isSkyEvent(event: GameEvent): event is SkyEvent {
  return event.type === "sky_event";
}
export function narrateSky(_event: SkyEvent, _cast: Cast): LogLine | undefined {
  return undefined;
}
/** From 1 down: the share of its pace that the weather and the dark leave to the party. */
export function skyPace(_game: Game): number {
  return 1;
}
/** The id in `weathers` of the weather over the party. */
export function weatherHere(_game: Game): string {
  return "clear";
}
