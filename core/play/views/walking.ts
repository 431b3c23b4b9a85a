/** What walking somewhere would do outside a fight. */
import { contains, distance, enclosing, length, type Point, samePoint } from "../../math/grid.ts";
import { explore, findPathNear, type Terrain } from "../../math/path.ts";
import { chanceToSneak } from "../../rules/combat/surprise.ts";
import { isOpen } from "../../rules/footing.ts";
import { canTouch } from "../../rules/scene.ts";
import { nearestDoor } from "../../world/town/doors.ts";
import { foesInSight } from "../fights/encounter.ts";
import { type Game, heroOf, isTile, partyOf } from "../game.ts";
import { offLimitsAbout } from "../story/off_limits.ts";
import { knownGround } from "../surroundings/known_ground.ts";
import { sceneOf } from "../surroundings/scene.ts";

/** The longest walk that a click plans, and how far aside it looks for a way round. */
const WALK_TILES = 96;
const DETOUR_TILES = 24;
/** How many steps out of its way a walk goes rather than cross one tile that is off limits. */
const TRESPASS_STEPS = 40;

/** A spot under another roof means that building's door, since what is inside is not known. */
function knownGoal({ ground }: Game, from: Point, tile: Point): Point {
  const building = ground.buildingAt(tile.x, tile.y);
  if (!building || building.id === ground.buildingAt(from.x, from.y)?.id) return tile;
  return nearestDoor(building, from) ?? tile;
}

/** A spot in the dark means the nearest to it that the hero knows a way to. */
function walkToward(terrain: Terrain, from: Point, to: Point): Point[] | undefined {
  const reach = explore(terrain, from, Infinity);
  const nearest = reach.tiles().reduce((best, tile) => length(tile, to) < length(best, to) ? tile : best, from);
  return samePoint(nearest, from) ? undefined : reach.pathTo(nearest);
}

/** Ground that is off limits is no short cut. The player may still walk to it. */
function lawful(game: Game, terrain: Terrain, from: Point, to: Point): Terrain {
  const shunned = offLimitsAbout(game, from).filter((area) => !contains(area, to.x, to.y));
  function cost(x: number, y: number): number {
    const step = terrain.cost(x, y);
    return isOpen(step) && shunned.some((area) => contains(area, x, y)) ? step + TRESPASS_STEPS : step;
  }
  return shunned.length > 0 ? { ...terrain, cost } : terrain;
}

/**
 * The steps that take the hero to a tile outside a fight, or to within touch of it if it is blocked. They go round known
 * traps and hazards, and what is off limits, where they can.
 */
export function previewWalk(game: Game, tile: Point): Point[] | undefined {
  const hero = heroOf(game);
  if (!isTile(tile) || distance(hero.at, tile) > WALK_TILES) return undefined;
  const to = knownGoal(game, hero.at, tile);
  const { board, terrain, isKnown } = knownGround(game, enclosing([hero.at, to], DETOUR_TILES));
  if (!isKnown(to.x, to.y)) return walkToward(terrain, hero.at, to);
  const blocked = board.passageAt(to.x, to.y) === "blocked";
  return findPathNear(
    lawful(game, terrain, hero.at, to),
    hero.at,
    to,
    blocked ? 1 : 0,
    (tile) => canTouch(board, tile, to),
  );
}

/** The chance that a sneaking party goes unnoticed by the foes in sight. It is 1 once it has. */
export function previewSneak(game: Game): number | undefined {
  const scene = sceneOf(game);
  const foes = foesInSight(game, scene);
  if (foes.length === 0 || game.state.fight) return undefined;
  return [...new Set(foes.map(({ group }) => group))].filter((group) => !game.state.unaware.includes(group))
    .reduce(
      (chance, group) => chance * chanceToSneak(scene, partyOf(game), foes.filter((foe) => foe.group === group)),
      1,
    );
}
