/** Companions keep up with the hero outside a fight, in single file. */
import { distance, enclosing, type Point } from "../../math/grid.ts";
import { findPathNear } from "../../math/path.ts";
import { stepTo } from "../../rules/combat/movement.ts";
import type { Creature } from "../../rules/creature.ts";
import { isSqueezing, terrainFor } from "../../rules/footing.ts";
import { canSee, type Scene } from "../../rules/scene.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { placeNear, roomNear } from "../surroundings/placing.ts";

/** From this near, a follower falls straight in behind its leader. */
const CLOSE_TILES = 3;
/** A straggler takes this many steps to the hero's one. */
const CATCH_UP_STEPS = 3;
const DETOUR_TILES = 8;
/** How far from the hero there may be room for a companion. */
const GATHERING_TILES = 12;

function wayBack(scene: Scene, follower: Creature, to: Point): Point | undefined {
  if (distance(follower.at, to) <= CLOSE_TILES) return undefined;
  const terrain = terrainFor(scene, follower, enclosing([follower.at, to], DETOUR_TILES));
  return findPathNear(terrain, follower.at, to, 1, () => true)?.slice(0, CATCH_UP_STEPS).at(-1);
}

/** `vacated` is where the hero has just stepped from. Nobody is ever left behind: one with no way round simply arrives. */
export function follow(game: Game, scene: Scene, vacated: Point): void {
  const party = partyOf(game);
  party.slice(1).forEach((follower, index) => {
    const from = follower.at;
    const isTrodden = scene.creatures.some((other) => other !== follower && distance(other.at, from) === 0);
    if (isTrodden || isSqueezing(scene, follower) || distance(from, party[index]!.at) > 1) {
      const to = wayBack(scene, follower, vacated) ??
        roomNear(scene, follower, vacated, CLOSE_TILES, (tile) => canSee(scene.board, vacated, tile)) ??
        roomNear(scene, follower, vacated, GATHERING_TILES);
      if (to) stepTo(scene, follower, to);
    }
    vacated = from;
  });
}

/** Brings every companion to the hero's side at once. */
export function gatherParty(game: Game, scene: Scene): void {
  const { at } = heroOf(game);
  for (const companion of partyOf(game).slice(1)) {
    const isBeside = placeNear(scene, companion, at, CLOSE_TILES, (tile) => canSee(scene.board, at, tile));
    if (!isBeside) placeNear(scene, companion, at, GATHERING_TILES);
  }
}

/** Puts the hero on an acceptable tile near a point, with the party round. Returns false when there is none. */
export function bringParty(
  game: Game,
  scene: Scene,
  point: Point,
  radius: number,
  accept?: (tile: Point) => boolean,
): boolean {
  const others = scene.creatures.filter(({ id }) => !game.state.party.includes(id));
  if (!placeNear({ ...scene, creatures: others }, heroOf(game), point, radius, accept)) return false;
  gatherParty(game, { ...scene, creatures: [...others, ...partyOf(game)] });
  return true;
}
