/** The creatures round the party: those that the seed made, and those that the state keeps. */
import { contains, enclosing, type Rect } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { type Creature, makeCreature } from "../../rules/creature.ts";
import { SIGHT_RADIUS } from "../../rules/scene.ts";
import { SIZE_RULES } from "../../rules/size.ts";
import type { Spawn } from "../../world/tiles/chunk.ts";
import { isUnderground, levelAt } from "../../world/underground.ts";
import { type Game, partyOf } from "../game.ts";
import { townspeopleIn } from "../townsfolk/bodies.ts";
import { sendOnPatrol, walkBeats } from "./patrols.ts";

/** Beyond sight by enough to hold a wide body, and the rest of a group whose nearest member is seen. */
export const SCENE_RADIUS = SIGHT_RADIUS + 8;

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
export function removeForGood(game: Game, creature: Creature): void {
  takeOut(game, creature);
  game.state.gone.push(creature.id);
}
