import type { View } from "@theriapolis/core";
import type { Ground } from "../../../core/world/ground/ground.ts";
import type { Easel } from "./easel.ts";

/** Returns whether any of it moves. */
export function drawWeather(_easel: Easel, _ground: Ground, _view: View, _now: number): boolean {
  return false;
}
