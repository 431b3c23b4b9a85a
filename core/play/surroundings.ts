/** The creatures round the party, and the scene that the rules are given. */
import { countedRoller } from "../math/dice.ts";
import { contains, distance, enclosing, type Point, type Rect } from "../math/grid.ts";
import { entry } from "../math/table.ts";
import { type Creature, type Footing, isAlive, makeCreature } from "../rules/creature.ts";
import { footingAt, footingNear, fullSpan } from "../rules/footing.ts";
import { type Battle, type Scene, SIGHT_RADIUS } from "../rules/scene.ts";
import { SIZE_RULES } from "../rules/size.ts";
import type { Spawn } from "../world/ground/chunk.ts";
import { isUnderground, levelAt } from "../world/underground.ts";
import { withinSteps } from "./footways.ts";
import { boardOf, type Game, partyOf } from "./game.ts";
import { isBoundToYield, isShownMercy } from "./law/mercy.ts";
import { sendOnPatrol, walkBeats } from "./patrols.ts";
import { townspeopleIn } from "./people.ts";
import { report } from "./report.ts";
import { dormantIn } from "./traps/carried.ts";

/** Beyond sight by enough to hold a wide body, and the rest of a group whose nearest member is seen. */
const SCENE_RADIUS = SIGHT_RADIUS + 8;

export function hatch(game: Game, { id, template: templateId, group, x, y }: Spawn): Creature {
  const template = entry(game.content.npc_templates, templateId);
  const at = { x, y, level: levelAt({ x, y }), span: SIZE_RULES[template.size].span };
  const build = { kind: "template", template: templateId } as const;
  return makeCreature(game.content, { id, name: template.name, group, side: template.allegiance, build, at });
}

/** All but the townspeople who are going about their day. */
function denizensIn(game: Game, area: Rect): Creature[] {
  const { creatures, gone, fight } = game.state;
  const fighting = (id: string) => fight?.order.some((combatant) => combatant.id === id);
  const kept = Object.values(creatures).filter(({ id, at }) => contains(area, at.x, at.y) || fighting(id));
  const floor = game.ground.floorAt(area.x + (area.width >> 1), area.y + (area.height >> 1))?.floor;
  // A guard on a beat may be anywhere on its floor, however far off its post is.
  const spawns =
    floor?.spawns.filter(({ x, y, group }) =>
      contains(area, x, y) || floor.beats.some((beat) => beat.group === group)
    ) ?? game.ground.spawnsIn(area);
  const untouched = spawns.filter(({ id, template }) =>
    !Object.hasOwn(creatures, id) && !gone.includes(id) && game.content.npc_templates.has(template)
  ).map((spawn) => hatch(game, spawn));
  if (floor) {
    walkBeats(game, floor, untouched, kept);
    return [...kept, ...untouched.filter(({ at }) => contains(area, at.x, at.y))];
  }
  sendOnPatrol(game, untouched, kept);
  return [...kept, ...untouched];
}

/** Those in the state come first. The others are as the seed made them, and a change to one is lost unless it is kept. */
export function creaturesIn(game: Game, area: Rect): Creature[] {
  const denizens = denizensIn(game, area);
  return isUnderground(area) ? denizens : [...denizens, ...townspeopleIn(game, area, denizens)];
}

/** The party's scene without its townspeople, who are most of the cost of one, and are never foes or in a wall. */
export function denizensAbout(game: Game): Creature[] {
  return denizensIn(game, enclosing(partyOf(game).map(({ at }) => at), SCENE_RADIUS));
}

/** Makes a creature part of the state, so that changes to it last. */
export function keep(game: Game, creature: Creature): void {
  game.state.creatures[creature.id] = creature;
}

/** Takes a creature out of the world, and the party, until it is kept again. */
export function takeOut({ state }: Game, { id }: Creature): void {
  delete state.creatures[id];
  if (state.party.includes(id)) state.party.splice(state.party.indexOf(id), 1);
}

/** Takes a creature out for good. */
export function remove(game: Game, creature: Creature): void {
  takeOut(game, creature);
  game.state.gone.push(creature.id);
}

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
    dormant: dormantIn(game),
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

/**
 * The acceptable free place nearest to a point. A big body goes a little further rather than squeeze. Under the ground
 * it is never beyond a wall.
 */
export function roomNear(
  scene: Scene,
  creature: Creature,
  point: Point,
  radius: number,
  accept: (tile: Point) => boolean = () => true,
): Footing | undefined {
  const span = fullSpan(scene, creature);
  const isJoined = isUnderground(point) ? withinSteps(scene.board, point, radius) : () => true;
  const isFit = (tile: Point) => isJoined(tile) && accept(tile);
  const isRoomy = (tile: Point) => footingAt(scene, creature, tile).span === span && isFit(tile);
  return span > 1 && footingNear(scene, creature, point, Math.min(radius, span), isRoomy) ||
    footingNear(scene, creature, point, radius, isFit);
}

/** Puts a creature on the acceptable free tile nearest to a point. Returns false when there is none in range. */
export function placeNear(
  scene: Scene,
  creature: Creature,
  point: Point,
  radius: number,
  accept?: (tile: Point) => boolean,
): boolean {
  const footing = roomNear(scene, creature, point, radius, accept);
  if (footing) creature.at = footing;
  return footing !== undefined;
}
