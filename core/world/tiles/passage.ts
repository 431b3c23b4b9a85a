import { Surface } from "./chunk.ts";
import type { FixtureDef, Passage } from "./content.ts";

/** The harder of what a tile's surface and its fixture allow. */
export function passageOf(surface: Surface, fixture: FixtureDef | undefined): Passage {
  if (surface === Surface.DeepWater) return "blocked";
  if (fixture !== undefined && fixture.passage !== "free") return fixture.passage;
  return surface === Surface.ShallowWater || surface === Surface.Mud ? "slow" : "free";
}

export function isWater(surface: Surface): boolean {
  return surface === Surface.DeepWater || surface === Surface.ShallowWater;
}
