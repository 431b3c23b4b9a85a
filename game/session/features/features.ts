import { scenes, sequels } from "./scenes.ts";
import { companions } from "./companions.ts";
import { papers } from "./papers.ts";
import { codex } from "./codex.ts";
import { crafts } from "./crafts.ts";
import { delve } from "./delve.ts";
import { quests } from "./quests.ts";
import { roads } from "./roads.ts";
import { sky } from "./sky.ts";
import { traps } from "./traps.ts";
import type { Feature } from "./feature.ts";

export function features(): readonly Feature[] {
  return [delve, traps, sky, crafts, roads, quests, sequels, companions, papers, scenes, codex];
}
