import { entry } from "../math/table.ts";
import { checkChoices, type HeroChoices } from "../rules/character/choices.ts";
import { createHero } from "../rules/character/creation.ts";
import { PARTY } from "../society/society.ts";
import { firstStanding } from "../society/standing.ts";
import { HOUR } from "../world/clock.ts";
import type { World } from "../world/continent/world.ts";
import { noChanges } from "../world/ground/ground.ts";
import { SURFACE } from "../world/place.ts";
import { takeStock } from "./apply.ts";
import { assembleGame } from "./assemble.ts";
import { firstCodexState } from "./codex/mod.ts";
import { firstCompanionsState } from "./companions/mod.ts";
import type { Content } from "./content.ts";
import { firstContrabandState } from "./contraband/mod.ts";
import { firstCraftsState } from "./crafts/mod.ts";
import { firstDelveState } from "./delve/mod.ts";
import type { Game } from "./game.ts";
import { firstJournalState } from "./journal/mod.ts";
import { firstLawState } from "./law/mod.ts";
import { firstPapersState } from "./papers/mod.ts";
import { dislodge } from "./party/dislodge.ts";
import { firstQuestsState } from "./quests/mod.ts";
import { firstRoadsState } from "./roads/mod.ts";
import { firstScenesState } from "./scenes/mod.ts";
import { firstScentState } from "./scent/mod.ts";
import { firstSensesState } from "./senses/mod.ts";
import { firstSkyState } from "./sky/mod.ts";
import { DEATH_MODES, type DeathMode, type GameState } from "./state.ts";
import { firstStoryState } from "./story/mod.ts";
import { placeNear } from "./surroundings/placing.ts";
import { sceneOf } from "./surroundings/scene.ts";
import { firstTalkState } from "./talk/mod.ts";
import { firstTrapsState } from "./traps/mod.ts";

const START_TIME = 8 * HOUR;
const START_SEARCH_TILES = 12;

/**
 * Begins a game in the world's starting town. A hero with no origin is given the first.
 * Throws a `RangeError` if `checkChoices` would refuse the hero.
 */
export function newGame(content: Content, world: World, choices: HeroChoices, deathMode: DeathMode = "standard"): Game {
  const [firstOrigin] = content.origins.keys();
  const whole = { ...choices, origin: choices.origin ?? firstOrigin };
  const refusal = checkChoices(content, whole);
  if (refusal) throw new RangeError(refusal.refused);
  if (!DEATH_MODES.includes(deathMode)) throw new RangeError(`The death mode is one of: ${DEATH_MODES.join(", ")}.`);
  const at = { x: world.start.x, y: world.start.y, level: SURFACE, span: 1 };
  const hero = createHero(content, PARTY, whole, at);
  const game = assembleGame(content, world, {
    deathMode,
    clock: START_TIME,
    party: [hero.id],
    creatures: { [hero.id]: hero },
    gone: [],
    fangs: entry(content.classes, choices.class).starting_fangs,
    piles: [],
    ledgers: {},
    society: {
      people: {},
      named: [],
      away: [],
      minds: {},
      detours: {},
      news: {},
      standing: firstStanding(),
      flags: [],
      said: [],
      spent: [],
      voices: {},
      lives: {},
    },
    talk: firstTalkState(),
    senses: firstSensesState(),
    law: firstLawState(),
    scent: firstScentState(),
    journal: firstJournalState(),
    story: firstStoryState(),
    delve: firstDelveState(),
    traps: firstTrapsState(),
    sky: firstSkyState(),
    crafts: firstCraftsState(),
    roads: firstRoadsState(),
    quests: firstQuestsState(),
    codex: firstCodexState(),
    scenes: firstScenesState(),
    companions: firstCompanionsState(),
    papers: firstPapersState(),
    contraband: firstContrabandState(),
    trials: {},
    ground: noChanges(),
    explored: {},
    discovered: [],
    sighted: [],
    gauged: {},
    sneaking: false,
    unaware: [],
    lastTown: "",
    marched: 0,
    forcedMarch: false,
    journey: null,
    unfinished: null,
    fight: null,
    fights: 0,
    dice: { rolls: 0 },
    log: [],
    logged: 0,
  });
  placeNear(sceneOf(game), hero, world.start, START_SEARCH_TILES);
  takeStock(game);
  return game;
}

/** Takes up a saved game, which may have been made on ground that an older generator laid differently. */
export function resumeGame(content: Content, world: World, state: GameState): Game {
  const game = assembleGame(content, world, state);
  if (dislodge(game)) takeStock(game);
  return game;
}
