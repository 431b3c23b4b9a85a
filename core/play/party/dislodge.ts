import { distance, nearestTile, type Point, tilesOf } from "../../math/grid.ts";
import { type Creature, isAlive } from "../../rules/creature.ts";
import { SIGHT_RADIUS } from "../../rules/scene.ts";
import { nearestSettlement } from "../../world/whereabouts.ts";
import { cartTo } from "../fights/setbacks.ts";
import { type Game, heroOf } from "../game.ts";
import { writeLog } from "../report.ts";
import { denizensAbout, keep, removeForGood } from "../surroundings/creatures.ts";
import { withinSteps } from "../surroundings/footways.ts";
import { leavePile, pilesAround } from "../surroundings/piles.ts";
import { placeNear } from "../surroundings/placing.ts";
import { sceneOf } from "../surroundings/scene.ts";

const SEARCH_TILES = 16;

/** Returns false if there is no room for one of the party. */
function dislodgeCreatures(game: Game, blocked: (tile: Point) => boolean): boolean {
  const { ground } = game;
  const scene = sceneOf(game);
  for (const creature of scene.creatures) {
    // The ground leaves room for a Large body, and a Huge one may need more.
    const isCrowded = creature.at.span > 2 &&
      scene.creatures.some((other) => other !== creature && isAlive(other) && distance(other.at, creature.at) === 0);
    if (!isAlive(creature) || !isCrowded && !tilesOf(creature.at).some(blocked)) continue;
    keep(game, creature);
    const stairs = ground.floorAt(creature.at.x, creature.at.y)?.floor.up;
    if (placeNear(scene, creature, creature.at, SEARCH_TILES, stairs && withinSteps(ground, stairs))) continue;
    // A pack may post a creature in passages that are too narrow for it anywhere.
    if (creature.side !== "party" && !game.state.fight?.order.some(({ id }) => id === creature.id)) {
      removeForGood(game, creature);
      continue;
    }
    const refuge = stairs ?? heroOf(game).at;
    if (placeNear(sceneOf(game, [refuge]), creature, refuge, SEARCH_TILES)) continue;
    if (game.state.party.includes(creature.id)) return false;
  }
  return true;
}

/** All together, leaving behind whatever they were doing. */
function goToTown(game: Game): void {
  const { state } = game;
  const town = nearestSettlement(game.world, heroOf(game).at);
  cartTo(game, town);
  Object.assign(state, { journey: null, unfinished: null });
  if (state.fight) state.fight.ended = "fled";
  writeLog(game, { text: `The ground has changed, and you make for ${town.name}.`, detail: "", tone: "notable" });
}

/**
 * The ground can change under things: by fire, or because a save has met a newer generator. Whatever is left in a
 * blocked tile near the party moves to the nearest free one, and a party with none near goes to the nearest town.
 * Under the ground it is a tile that the stairs can be reached from, or else the stairs. Returns whether the party went
 * to a town.
 */
export function dislodge(game: Game): boolean {
  const { ground, state } = game;
  const blocked = ({ x, y }: Point) => ground.passageAt(x, y) === "blocked";
  const mayBeStuck = ({ at }: Creature) => at.span > 2 || tilesOf(at).some(blocked);
  const isStranded = denizensAbout(game).some(mayBeStuck) && !dislodgeCreatures(game, blocked);
  if (isStranded) goToTown(game);
  for (const pile of pilesAround(game, heroOf(game).at, SIGHT_RADIUS)) {
    if (!blocked(pile.at)) continue;
    const tile = nearestTile(pile.at, SEARCH_TILES, (tile) => !blocked(tile));
    if (!tile) continue;
    state.piles.splice(state.piles.indexOf(pile), 1);
    leavePile(game, { ...pile.at, ...tile }, pile.bag, pile.body);
  }
  return isStranded;
}
