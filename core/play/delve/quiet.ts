/** Where under the ground it is safe to rest, and to run to. */
import { distance, type Point } from "../../math/grid.ts";
import { type Creature, isUp } from "../../rules/creature.ts";
import { type Checked, type Refusal, refuse } from "../../rules/refusal.ts";
import { canSee } from "../../rules/scene.ts";
import type { Floor } from "../../world/dungeon/dungeon.ts";
import { advance } from "../advance.ts";
import { ENGAGE_TILES } from "../fights/encounter.ts";
import { type Game, heroOf } from "../game.ts";
import { creaturesIn } from "../surroundings/creatures.ts";
import { withinSteps } from "../surroundings/footways.ts";
import { BEAT_SECONDS } from "../surroundings/patrols.ts";
import { type Below, floorUnderfoot } from "./state.ts";

/** A foe within so many steps can be heard, and could hear. */
const EARSHOT_STEPS = 12;

function foesOn(game: Game, floor: Floor): Creature[] {
  return creaturesIn(game, floor).filter((one) => one.side === "hostile" && isUp(one));
}

/** Where the foes of a floor are, and where the guards among them will come to on their rounds. */
function hauntsOn(game: Game, floor: Floor): Point[] {
  const foes = foesOn(game, floor);
  const undisturbed = foes.filter(({ id }) => !Object.hasOwn(game.state.creatures, id));
  const walked = floor.beats.filter(({ group }) => undisturbed.some((foe) => foe.group === group));
  return [...foes.map(({ at }) => at), ...walked.flatMap(({ tiles }) => tiles)];
}

/**
 * Foes who are shut away behind a lock or a secret door do not count. The words are only what ears and noses could
 * tell: they are the same whoever the foes are, however many, whichever way, and whether they stand or walk.
 */
export function whyNoRestBelow(game: Game, isNight: boolean): Refusal | undefined {
  const here = floorUnderfoot(game);
  if (!here) return undefined;
  const isNear = withinSteps(game.ground, heroOf(game).at, isNight ? Infinity : EARSHOT_STEPS);
  if (!hauntsOn(game, here.floor).some(isNear)) return undefined;
  return refuse(
    isNight
      ? "Faint sounds still carry along the passages. Clear this floor before you camp, or go back up."
      : "By the sounds and the smell, something haunts this part of the floor. Find somewhere quieter.",
  );
}

function isQuiet(game: Game, floor: Floor, tile: Point): boolean {
  const isNear = withinSteps(game.ground, tile, EARSHOT_STEPS);
  return !foesOn(game, floor).some(({ at }) =>
    isNear(at) || distance(at, tile) <= 2 * ENGAGE_TILES && canSee(game.ground, at, tile)
  );
}

/** The stairs that a party falls back to: those it came down by, or else their top. With foes at both, there are none. */
export function refugeOf(game: Game, { dungeon, floor }: Below): Point | undefined {
  const above = dungeon.floors[floor.level - 2];
  if (isQuiet(game, floor, floor.up)) return floor.up;
  return above?.down && isQuiet(game, above, above.down) ? above.down : undefined;
}

/** Stands still while a guard takes one step. Unlike a wait, it can be done with foes in sight. */
export function checkHoldStill(game: Game): Checked {
  return () => advance(game, BEAT_SECONDS);
}
