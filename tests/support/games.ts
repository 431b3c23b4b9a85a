/** Whole games on a generated world, and ways to set a scene in them. */
import { assert } from "@std/assert";
import { around, type Point, tilesOf } from "../../core/math/grid.ts";
import {
  apply,
  type Command,
  type Content,
  type DeathMode,
  type Game,
  type GameEvent,
  generateWorld,
  type HeroChoices,
  parseSeed,
  type World,
} from "../../core/mod.ts";
import { takeStock } from "../../core/play/apply.ts";
import { heroOf } from "../../core/play/game.ts";
import { assembleGame } from "../../core/play/assemble.ts";
import type { GameState } from "../../core/play/state.ts";
import { sceneOf } from "../../core/play/surroundings/scene.ts";
import { creaturesIn, hatch, keep } from "../../core/play/surroundings/creatures.ts";
import { placeNear } from "../../core/play/surroundings/placing.ts";
import type { Creature } from "../../core/rules/creature.ts";
import { Surface } from "../../core/world/tiles/chunk.ts";
import { Ground } from "../../core/world/ground/ground.ts";
import { CHUNK_SIZE } from "../../core/world/scale.ts";
import { loadGame, saveGame } from "../../game/mod.ts";
import { sandboxGame } from "../../tools/sandbox.ts";
import { content } from "./content.ts";
import { present } from "./present.ts";

const worlds = new Map<string, World>();

/** Generated once, and shared by all tests. */
export function worldOf(seed = "otter"): World {
  if (!worlds.has(seed)) worlds.set(seed, generateWorld(parseSeed(seed), content));
  return worlds.get(seed)!;
}

/** A new game in the starting town, without the campaign, as a wolf Fangsworn unless the choices say otherwise. */
export function startGame(
  choices: Partial<HeroChoices> = {},
  world = worldOf(),
  rules: Content = content,
  deathMode?: DeathMode,
): Game {
  return sandboxGame(rules, world, { name: "Grev", species: "wolf", class: "fangsworn", ...choices }, deathMode);
}

/** Applies a command that must be allowed. */
export function must(game: Game, command: Command): readonly GameEvent[] {
  const result = apply(game, command);
  if (!result.ok) throw new Error(`${JSON.stringify(command)} was refused: ${result.reason}`);
  return result.events;
}

export function reloaded(game: Game): Game {
  return loadGame(saveGame(game), game.content);
}

/** Lets the game notice a scene that a test has set: foes are sighted and fights begin. */
export function settle(game: Game): readonly GameEvent[] {
  game.events = [];
  takeStock(game);
  return game.events;
}

/** Puts the hero on the free tile nearest to a point, in no time. */
export function teleport(game: Game, to: Point): void {
  assert(placeNear(sceneOf(game, [to]), heroOf(game), to, 16), "There is nowhere to stand.");
  settle(game);
}

/** The tile so far east and south of the hero. */
export function beside(game: Game, dx: number, dy: number): Point {
  const { x, y } = heroOf(game).at;
  return { x: x + dx, y: y + dy };
}

/** Lays grass on a tile, with a fixture or none. */
export function build(game: Game, { x, y }: Point, fixture?: string): void {
  game.ground.setTile(x, y, Surface.Grass, fixture);
}

/** Adds a creature, which the game notices at the next command or `settle`. */
export function summon(game: Game, template: string, at: Point, group = "summoned"): Creature {
  const id = `${group}:${Object.keys(game.state.creatures).length + game.state.gone.length}`;
  const creature = hatch(game, { id, template, group, ...at });
  keep(game, creature);
  return creature;
}

const QUIET_TILES = 64;
const FIELD_RADIUS = 24;
let quietSpot: Point | undefined;

/** Grassland with no creature, town or site near. */
function findQuietSpot(world: World): Point {
  const ground = new Ground(world, content);
  const spot = tilesOf({ x: -16, y: -16, span: 33 })
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
    .map(({ x, y }) => ({ x: world.start.x + x * CHUNK_SIZE, y: world.start.y + y * CHUNK_SIZE }))
    .find((spot) =>
      [...world.settlements, ...world.sites].every(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) > 220) &&
      tilesOf({ x: -1, y: -1, span: 3 }).every(({ x, y }) =>
        ground.biomeAt(spot.x + x * FIELD_RADIUS, spot.y + y * FIELD_RADIUS).id === "grassland"
      ) &&
      ground.spawnsIn(around(spot, QUIET_TILES)).length === 0
    );
  return present(spot, "This world has no quiet grassland.");
}

const fields = new WeakMap<Content, Map<string, GameState>>();

function stageField(choices: Partial<HeroChoices>, rules: Content, deathMode?: DeathMode): GameState {
  const game = startGame(choices, worldOf(), rules, deathMode);
  const spot = quietSpot ??= findQuietSpot(game.world);
  for (const tile of tilesOf({ ...around(spot, FIELD_RADIUS), span: 2 * FIELD_RADIUS + 1 })) build(game, tile);
  teleport(game, spot);
  return game.state;
}

/**
 * A game whose hero stands alone on grassland, with bare grass further than the eye can see. It is a copy, since
 * getting there means peopling the starting town.
 */
export function startInField(choices: Partial<HeroChoices> = {}, rules = content, deathMode?: DeathMode): Game {
  const state = fields.getOrInsert(rules, new Map())
    .getOrInsertComputed(JSON.stringify([choices, deathMode]), () => stageField(choices, rules, deathMode));
  return assembleGame(rules, worldOf(), structuredClone(state));
}

/** Travels all the way to a tile, with no ambush and no event. Every foe near the road is first taken out of the world. */
export function journey(real: Game, to: Point): GameEvent[] {
  const game = { ...real, content: { ...real.content, warbands: new Map(), travel_events: new Map() } };
  const events = [...must(game, { type: "travel", to })];
  while (game.state.journey) {
    const foes = creaturesIn(game, around(heroOf(game).at, 40)).filter(({ side }) => side === "hostile");
    game.state.gone.push(...foes.map(({ id }) => id));
    events.push(...must(game, { type: "proceed" }));
  }
  real.sight = undefined;
  return events;
}
