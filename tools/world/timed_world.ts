import type { Seed } from "../../core/math/seed.ts";
import type { ContinentContent } from "../../core/world/continent/content.ts";
import { generateWorld } from "../../core/world/continent/generate.ts";
import { UnfitContent } from "../../core/world/continent/unfit_content.ts";
import type { World } from "../../core/world/continent/world.ts";
import { InputError } from "../cli/task.ts";

/** The continent of a seed and the milliseconds it took. Packs that allow none are the user's fault, not a crash. */
export function timedWorld(seed: Seed, content: ContinentContent): { world: World; ms: number } {
  const began = performance.now();
  try {
    return { world: generateWorld(seed, content), ms: Math.round(performance.now() - began) };
  } catch (error) {
    throw error instanceof UnfitContent ? new InputError(error.message) : error;
  }
}
