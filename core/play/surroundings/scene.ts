/** The scene that the rules are given. */
import { countedRoller } from "../../math/dice.ts";
import { distance, enclosing, type Point } from "../../math/grid.ts";
import { isAlive } from "../../rules/creature.ts";
import type { Battle, Scene } from "../../rules/scene.ts";
import { type Game, partyOf } from "../game.ts";
import { isBoundToYield, isShownMercy } from "../law/mercy.ts";
import { report } from "../report.ts";
import { carriedAfflictions } from "../traps/carried.ts";
import { boardOf } from "./board.ts";
import { creaturesIn, keep, SCENE_RADIUS } from "./creatures.ts";

/** The scene round the party, or round somewhere that it is about to be. */
export function sceneOf(game: Game, about: readonly Point[] = partyOf(game).map(({ at }) => at)): Scene {
  const { fight, dice } = game.state;
  const { seed } = game.world;
  const creatures = creaturesIn(game, enclosing(about, SCENE_RADIUS));
  return {
    content: game.content,
    board: boardOf(game),
    creatures,
    fight,
    forgiving: game.state.deathMode === "forgiving",
    spares: (creature) => isShownMercy(game, creature),
    yields: (creature) => isBoundToYield(game, creature),
    dormant: carriedAfflictions(game),
    roll: fight ? countedRoller(seed, "combat", String(fight.number), fight) : countedRoller(seed, "road", "", dice),
    emit: (event) => report(game, event),
    admit(creature) {
      keep(game, creature);
      if (!creatures.includes(creature)) creatures.push(creature);
    },
    setFixture({ x, y }, fixture) {
      const isSolid = game.content.fixtures.get(fixture ?? "")?.passage === "blocked";
      if (isSolid && creatures.some((one) => isAlive(one) && distance(one.at, { x, y }) === 0)) return;
      game.ground.setTile(x, y, game.ground.surfaceAt(x, y), fixture);
    },
  };
}

export function battleOf(game: Game): Battle | undefined {
  const { fight } = game.state;
  return fight ? { ...sceneOf(game), fight } : undefined;
}
