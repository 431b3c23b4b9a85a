/** The creatures round the party, and the scene that the rules are given. */
import { countedRoller } from "../math/dice.ts";
import { contains, enclosing, nearestTile, type Point, type Rect } from "../math/grid.ts";
import { entry } from "../math/table.ts";
import type { Creature } from "../rules/creature.ts";
import { footingAt, isOpen, stepCosts } from "../rules/footing.ts";
import { type Battle, type Scene, SIGHT_RADIUS } from "../rules/scene.ts";
import { SIZE_RULES } from "../rules/size.ts";
import type { Spawn } from "../world/ground/chunk.ts";
import { SURFACE } from "../world/place.ts";
import { type Game, partyOf } from "./game.ts";
import { report } from "./report.ts";

/** Beyond sight by enough to hold a wide body, and the rest of a group whose nearest member is seen. */
const SCENE_RADIUS = SIGHT_RADIUS + 8;

export function hatch(game: Game, { id, template: templateId, group, x, y }: Spawn): Creature {
  const template = entry(game.content.npc_templates, templateId);
  return {
    id,
    name: template.name,
    group,
    side: template.allegiance,
    build: { kind: "template", template: templateId },
    at: { x, y, level: SURFACE, span: SIZE_RULES[template.size].span },
    hp: template.hp,
    life: { state: "up" },
    xp: 0,
    bag: [],
  };
}

/** Those in the state come first. The others are as the seed made them, and a change to one is lost unless it is kept. */
export function creaturesIn(game: Game, area: Rect): Creature[] {
  const { creatures, gone, fight } = game.state;
  const fighting = (id: string) => fight?.order.some((combatant) => combatant.id === id);
  const kept = Object.values(creatures).filter(({ id, at }) => contains(area, at.x, at.y) || fighting(id));
  const untouched = game.ground.spawnsIn(area).filter(({ id, template }) =>
    !Object.hasOwn(creatures, id) && !gone.includes(id) && game.content.npc_templates.has(template)
  );
  return [...kept, ...untouched.map((spawn) => hatch(game, spawn))];
}

/** Makes a creature part of the state, so that changes to it last. */
export function keep(game: Game, creature: Creature): void {
  game.state.creatures[creature.id] = creature;
}

/** The scene round the party, or round somewhere that it is about to be. */
export function sceneOf(game: Game, about: readonly Point[] = partyOf(game).map(({ at }) => at)): Scene {
  const { fight, dice } = game.state;
  const { seed } = game.world;
  return {
    content: game.content,
    board: game.ground,
    creatures: creaturesIn(game, enclosing(about, SCENE_RADIUS)),
    fight,
    roll: fight ? countedRoller(seed, "combat", String(fight.number), fight) : countedRoller(seed, "road", "", dice),
    emit: (event) => report(game, event),
  };
}

export function battleOf(game: Game): Battle | undefined {
  const { fight } = game.state;
  return fight ? { ...sceneOf(game), fight } : undefined;
}

/** Puts a creature on the acceptable free tile nearest to a point. Returns false when there is none in range. */
export function placeNear(
  scene: Scene,
  creature: Creature,
  point: Point,
  radius: number,
  accept: (tile: Point) => boolean = () => true,
): boolean {
  const cost = stepCosts(scene, creature);
  const tile = nearestTile(point, radius, (tile) => isOpen(cost(tile.x, tile.y)) && accept(tile));
  if (tile) creature.at = footingAt(scene, creature, tile);
  return tile !== undefined;
}
