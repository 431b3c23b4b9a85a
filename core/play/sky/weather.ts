/** The weather over the party. */
import type { Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Ground } from "../../world/ground/ground.ts";
import { isUnderground } from "../../world/underground.ts";
import type { Game } from "../game.ts";
import type { WeatherDef } from "./content.ts";

export function weatherOver({ content: { weathers }, state: { sky } }: Game): WeatherDef {
  return entry(weathers, sky.reading?.weather ?? weathers.keys().next().value!);
}

/** The id in `weathers` of the weather over the party, or over the roof that it is under. */
export function weatherHere(game: Game): string {
  return weatherOver(game).id;
}

export function isSheltered(ground: Ground, at: Point): boolean {
  return isUnderground(at) || ground.buildingAt(at.x, at.y) !== undefined;
}

/** From 1 down: the share of its pace that the weather leaves to a party in the open, wherever this one now stands. */
export function skyPace(game: Game): number {
  return weatherOver(game).pace / 100;
}
