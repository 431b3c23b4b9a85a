/** Puts a game together from its parts, which it hands to the code below so that none of that need import them. */
import { abuzzIn } from "../society/knowledge/forgetting.ts";
import { Census } from "../society/people/census.ts";
import type { World } from "../world/continent/world.ts";
import { Ground } from "../world/ground/ground.ts";
import { codex } from "./codex/mod.ts";
import { companions } from "./companions/mod.ts";
import type { Content } from "./content.ts";
import { contraband } from "./contraband/mod.ts";
import { crafts } from "./crafts/mod.ts";
import { delve } from "./delve/mod.ts";
import type { Game } from "./game.ts";
import { journal } from "./journal/mod.ts";
import { law } from "./law/mod.ts";
import { papers } from "./papers/mod.ts";
import { quests } from "./quests/mod.ts";
import { roads } from "./roads/mod.ts";
import { scenes } from "./scenes/mod.ts";
import { laying, scent } from "./scent/mod.ts";
import { senses } from "./senses/mod.ts";
import { sky } from "./sky/mod.ts";
import type { GameState } from "./state.ts";
import { story } from "./story/mod.ts";
import { askWorld } from "./story/questions.ts";
import type { System } from "./system.ts";
import { talk } from "./talk/mod.ts";
import { traps } from "./traps/mod.ts";

export function assembleGame(content: Content, world: World, state: GameState): Game {
  const ground = new Ground(world, content, state.ground);
  const census = new Census(content, ground, state.society.people);
  const abuzz = abuzzIn(state.society.news);
  return { content, world, ground, census, state, abuzz, systems: systems(), askWorld, learnings: [], events: [] };
}

/** In the order that they are called. */
function systems(): readonly System[] {
  return [
    traps,
    delve,
    sky,
    roads,
    crafts,
    scent,
    law,
    story,
    papers,
    contraband,
    quests,
    scenes,
    companions,
    laying,
    talk,
    journal,
    senses,
    codex,
  ];
}
