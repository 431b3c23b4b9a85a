/** Finds things in a seed's world ahead of time, so that a script knows where on the map to click. */
import { length, nearestTile, type Rect } from "../../core/math/grid.ts";
import { apply, type Content, observe, type Point } from "../../core/mod.ts";
import { HIRING_HALLS } from "../../core/play/townsfolk/inns.ts";
import { Surface } from "../../core/world/tiles/chunk.ts";
import { Ground } from "../../core/world/ground/ground.ts";
import { landBounds } from "../../game/render/land_bounds.ts";
import { worldFor } from "./worlds.ts";
import { sandboxGame } from "../sandbox.ts";

/** A tile, and the bounds of its continent, which decide where the map shows it. */
export interface MapSpot extends Point {
  readonly bounds: Rect;
}

/** The way from the start to the nearest deep water, in tiles. */
export function waterNearStart(content: Content, seed: string): Point {
  const world = worldFor(content, seed);
  const ground = new Ground(world, content);
  const { start, settlements: [capital] } = world;
  const water = nearestTile(start, capital!.radius, ({ x, y }) => ground.surfaceAt(x, y) === Surface.DeepWater) ??
    start;
  return { x: water.x - start.x, y: water.y - start.y };
}

/** The nearest town to which the way from the start is barred by foes in the safest country, with nothing before them. */
export function townBeyondFoes(content: Content, seed: string): MapSpot & { readonly name: string } {
  const world = worldFor(content, seed);
  const towns = world.settlements.toSorted((a, b) => length(a, world.start) - length(b, world.start));
  const town = towns.find(({ x, y }) => {
    const game = sandboxGame(content, world, { name: "Scout", species: "wolf", class: "fangsworn" });
    if (!apply(game, { type: "travel", to: { x, y } }).ok) return false;
    // A journey that meets an event ends there, and so is not chosen.
    while (game.state.journey) apply(game, { type: "proceed" });
    const { creatures, fight, whereabouts } = observe(game);
    return !fight && whereabouts.dangerZone === 0 && creatures.some(({ side }) => side === "hostile");
  });
  if (!town) throw new Error(`No road of the seed "${seed}" meets a foe.`);
  return { ...town, bounds: landBounds(world) };
}

/** The way from the start to the nearest door at which companions can be hired, in tiles. */
export function innDoorFromStart(content: Content, seed: string): Point {
  const world = worldFor(content, seed);
  const { start, settlements: [capital] } = world;
  const [door] = new Ground(world, content).planOf(capital!).buildings
    .flatMap(({ purpose, doors }) => HIRING_HALLS.includes(purpose) ? doors : [])
    .sort((a, b) => length(a, start) - length(b, start));
  return { x: door!.x - start.x, y: door!.y - start.y };
}
