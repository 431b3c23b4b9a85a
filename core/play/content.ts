import type { Table } from "../math/table.ts";
import type { SocietyContent } from "../society/content.ts";
import type { CodexContent } from "./codex/mod.ts";
import type { CompanionsContent } from "./companions/mod.ts";
import type { ContrabandContent } from "./contraband/mod.ts";
import type { CraftsContent } from "./crafts/mod.ts";
import type { DelveContent } from "./delve/mod.ts";
import type { LawContent } from "./law/good_turns.ts";
import type { LessonsContent } from "./lessons/mod.ts";
import type { PapersContent } from "./papers/mod.ts";
import type { QuestsContent } from "./quests/mod.ts";
import type { RoadsContent } from "./roads/mod.ts";
import type { ScenesContent } from "./scenes/mod.ts";
import type { ScentContent } from "./scent/laid_trails.ts";
import type { SensesContent } from "./senses/content.ts";
import type { SkyContent } from "./sky/mod.ts";
import type { StoryContent } from "./story/content.ts";
import type { ShopDef } from "./townsfolk/shops.ts";
import type { TrapsContent } from "./traps/mod.ts";

export interface PackInfo {
  readonly id: string;
  readonly name: string;
  readonly version: string;
}

/** Everything that the loaded packs define, checked and ready to play. */
export interface Content
  extends
    SocietyContent,
    SensesContent,
    StoryContent,
    DelveContent,
    TrapsContent,
    SkyContent,
    CraftsContent,
    RoadsContent,
    QuestsContent,
    CodexContent,
    ScenesContent,
    CompanionsContent,
    LessonsContent,
    ScentContent,
    LawContent,
    ContrabandContent,
    PapersContent {
  readonly packs: readonly PackInfo[];
  readonly shops: Table<ShopDef>;
}
