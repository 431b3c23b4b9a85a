import { parseSeed } from "../../../../core/math/seed.ts";
import { generateWorld } from "../../../../core/world/continent/generate.ts";
import type { World } from "../../../../core/world/continent/world.ts";
import { content } from "../../../support/content.ts";

export function worldOf(seed: string): World {
  return generateWorld(parseSeed(seed), content);
}
