import { codex } from "./codex.ts";
import { companions } from "./companions.ts";
import { crafts } from "./crafts.ts";
import { delve } from "./delve.ts";
import type { Feature } from "./feature.ts";
import { papers } from "./papers.ts";
import { quests } from "./quests.ts";
import { roads } from "./roads.ts";
import { scenes, sequels } from "./scenes.ts";
import { traps } from "./traps.ts";

export const FEATURES: readonly Feature[] = [
  delve,
  traps,
  crafts,
  roads,
  quests,
  sequels,
  companions,
  papers,
  scenes,
  codex,
];
