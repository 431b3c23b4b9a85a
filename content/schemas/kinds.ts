import type { Content } from "../../core/play/content.ts";
import { codexKinds } from "./codex.ts";
import { companionsKinds } from "./companions.ts";
import { continentKinds } from "./continent.ts";
import { craftsKinds } from "./crafts.ts";
import { delveKinds } from "./delve.ts";
import { dungeonKinds } from "./dungeons.ts";
import type { KindSchemas, Ref } from "./fields.ts";
import { groundKinds } from "./ground.ts";
import { lessonsKinds } from "./lessons.ts";
import { lifeSchema } from "./lives.ts";
import { monologueKinds } from "./monologue.ts";
import { papersKinds } from "./papers.ts";
import { questsKinds } from "./quests.ts";
import { roadsKinds } from "./roads.ts";
import { rulesKinds } from "./rules.ts";
import { scenesKinds } from "./scenes.ts";
import { shopSchema } from "./shops.ts";
import { skyKinds } from "./sky.ts";
import { societyKinds } from "./society.ts";
import { storyKinds } from "./story.ts";
import { trapsKinds } from "./traps.ts";
import { voiceSchema } from "./voices.ts";

export type Kind = Exclude<keyof Content, "packs">;

/** The schema of every kind of entry. `ref` decides how references are checked. */
export function kindSchemas(ref: Ref): KindSchemas<Pick<Content, Kind>> {
  return {
    ...continentKinds(ref),
    ...groundKinds(ref),
    ...rulesKinds(ref),
    ...societyKinds(ref),
    ...storyKinds(ref),
    ...monologueKinds(ref),
    ...lessonsKinds(ref),
    ...dungeonKinds(ref),
    ...delveKinds(ref),
    ...trapsKinds(ref),
    ...skyKinds(ref),
    ...craftsKinds(ref),
    ...roadsKinds(ref),
    ...questsKinds(ref),
    ...codexKinds(ref),
    ...scenesKinds(ref),
    ...companionsKinds(ref),
    ...papersKinds(ref),
    shops: shopSchema(ref),
    voices: voiceSchema(ref),
    lives: lifeSchema(ref),
  };
}
