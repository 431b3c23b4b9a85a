import { checkCapital } from "./checks/capital.ts";
import { checkCounts } from "./checks/counts.ts";
import { checkPlaces } from "./checks/places.ts";
import { checkRivers } from "./checks/rivers.ts";
import { checkRoads } from "./checks/roads.ts";
import type { ContinentContent } from "./content.ts";
import type { World } from "./world.ts";

/**
 * Everything that is wrong with a world, in plain words. It reads only the finished lines and layers, as the game
 * will, and trusts nothing that the generator noted on the way.
 */
export function validateWorld(world: World, content: ContinentContent): string[] {
  const checks = [checkCounts, checkRivers, checkRoads, checkCapital, checkPlaces];
  return checks.flatMap((check) => [...check(world, content)]);
}
