/** Where a creature walks when it has nothing to do from where it is. */
import { around, type Body, distance, nearestTile, type Point } from "../../math/grid.ts";
import { findPathNear } from "../../math/path.ts";
import { activeCombatant, combatantOf } from "../combat/fight.ts";
import { walkCosts } from "../combat/hauling.ts";
import { sightedByGroup } from "../combat/initiative.ts";
import { movementLeft } from "../combat/movement.ts";
import type { Creature } from "../creature.ts";
import { isAble } from "../effects/influences.ts";
import { isOpen, terrainFor } from "../footing.ts";
import { canSee, SIGHT_RADIUS } from "../scene.ts";
import { sheetOf } from "../sheet.ts";
import { speedInTiles } from "../stats.ts";
import { chargeOf } from "./caution.ts";
import type { Survey } from "./survey.ts";

/** It would walk this many tiles further to keep off one of harmful ground. */
const HARM_DETOUR = 8;
/** How far outside the box round itself and its goal it looks for a way. */
const DETOUR_TILES = 10;
/** So many of the nearest foes are tried for a way to them. */
const MOST_SOUGHT = 2;
/** When friends crowd every tile beside a foe, it waits this near. */
const WAITING_TILES = 3;

/** A way, however many turns it would take, and the foe at the end of it. */
interface Chase {
  readonly way: readonly Point[];
  readonly foe?: Creature;
}

/** The steps to within so many tiles of a spot. */
function wayTo(survey: Survey, goal: Body, gap: number): Point[] | undefined {
  const { battle, self } = survey;
  const { span } = self.at;
  const bounds = around(self.at, Math.min(SIGHT_RADIUS + 4, distance(self.at, goal) + DETOUR_TILES));
  const terrain = { ...terrainFor(battle, self, bounds), cost: walkCosts(battle, self) };
  const cost = (x: number, y: number) => {
    const plain = terrain.cost(x, y);
    return isOpen(plain) && survey.harmAt({ x, y }) > 0 ? plain + HARM_DETOUR : plain;
  };
  const slack = Math.max(span, goal.span ?? 1) + gap - 1;
  const arrives = ({ x, y }: Point) => {
    const body = { x, y, span };
    return distance(body, goal) <= gap && (gap > 1 || canSee(battle.board, body, goal));
  };
  // A search for a place that is not there would cover the whole field.
  const hasRoom = nearestTile(goal, slack, (tile) => arrives(tile) && isOpen(terrain.cost(tile.x, tile.y)));
  return hasRoom && findPathNear({ ...terrain, cost }, self.at, goal, slack, arrives);
}

/** As much of a way as some movement pays for, short of ending on harmful ground. */
function within(survey: Survey, way: readonly Point[], movement: number): readonly Point[] {
  const cost = walkCosts(survey.battle, survey.self);
  let left = movement;
  const steps = upTo(way, ({ x, y }) => (left -= cost(x, y)) < 0);
  return steps.slice(0, 1 + steps.findLastIndex((tile) => survey.harmAt(tile) === 0));
}

function upTo(way: readonly Point[], stops: (tile: Point) => boolean): readonly Point[] {
  const stop = way.findIndex(stops);
  return stop < 0 ? way : way.slice(0, stop);
}

/** To a foe in sight or, with none, to where one was last seen. A guard with no intruder goes back to its post. */
function chaseOf(survey: Survey): Chase {
  const { battle, self, temperament } = survey;
  const memory = activeCombatant(battle.fight);
  const leashed = (way: readonly Point[] = []) => upTo(way, (tile) => !survey.allows(tile));
  const foes = survey.foes.filter(({ at }) => survey.allows(at)).slice(0, MOST_SOUGHT);
  for (const foe of foes) {
    const way = wayTo(survey, foe.at, 1);
    if (way) return { way: leashed(way), foe };
  }
  if (foes[0]) return { way: leashed(wayTo(survey, foes[0].at, WAITING_TILES)), foe: foes[0] };
  const spot = sightedByGroup(battle, self) ?? memory.lastSeen;
  const whole = spot && survey.allows(spot) ? wayTo(survey, spot, 0) ?? wayTo(survey, spot, 1) : [];
  const way = leashed(whole);
  // A spot is forgotten once it is searched, and not because someone stands in the way to it.
  memory.lastSeen = way.length > 0 || !whole ? spot : null;
  return { way: way.length > 0 || temperament.leash === undefined ? way : wayTo(survey, memory.post, 0) ?? [] };
}

/** Whether coming up to a foe without striking would only give it the first blow. An archer is better crowded. */
function isWaryOf({ battle, temperament }: Survey, foe: Creature): boolean {
  return !temperament.headlong && isAble(battle.content, foe) && combatantOf(battle.fight, foe)?.nerve !== "routed" &&
    !sheetOf(battle.content, foe.build).attacks[0]!.tags.includes("ranged");
}

/** The part of a way that lies outside a foe's charge. It is all of it for one who is inside already. */
function shortOf({ battle, self }: Survey, way: readonly Point[], foe: Creature): readonly Point[] {
  const charge = chargeOf(battle, foe);
  const isExposed = ({ x, y }: Point) => distance({ x, y, span: self.at.span }, foe.at) <= charge;
  return isExposed(self.at) ? way : upTo(way, isExposed);
}

/** This turn's walk toward the fight. Whoever has the longer charge stops where only it can strike first. */
export function closeIn(survey: Survey): readonly Point[] {
  const { battle, self } = survey;
  const movement = movementLeft(battle, self);
  if (movement === 0) return [];
  const { way, foe } = chaseOf(survey);
  const outranges = foe && isWaryOf(survey, foe) && chargeOf(battle, self) > chargeOf(battle, foe);
  const short = outranges ? shortOf(survey, way, foe) : [];
  return within(survey, short.length > 0 ? short : way, movement);
}

/** Where a Dash would take it. There are no steps when it would gain nothing, or would only give away the first blow. */
export function dashIn(survey: Survey): readonly Point[] {
  const { battle, self } = survey;
  const speed = speedInTiles({ scene: battle, self });
  const { way, foe } = chaseOf(survey);
  const movement = movementLeft(battle, self);
  const isWary = foe && isWaryOf(survey, foe);
  const arrivesNextTurn = within(survey, way, speed).length >= way.length - (chargeOf(battle, self) - speed - 1);
  if (isWary && arrivesNextTurn) return [];
  const steps = within(survey, isWary ? shortOf(survey, way, foe) : way, movement + speed);
  return steps.length > within(survey, way, movement).length ? steps : [];
}

/** As far from its foes as it can get. There are no steps when it is cornered. */
export function runAway(survey: Survey): readonly Point[] {
  const { battle, self, foes, reach } = survey;
  const { lastSeen } = activeCombatant(battle.fight);
  const dreaded = foes.length > 0 ? foes.map(({ at }) => at) : lastSeen ? [lastSeen] : [];
  let [safest, widest]: [Point, number] = [self.at, -1];
  for (const tile of reach.tiles()) {
    let gap = Infinity;
    for (const body of dreaded) gap = Math.min(gap, distance(tile, body));
    if (gap > widest && (widest < 0 || survey.harmAt(tile) === 0)) [safest, widest] = [tile, gap];
  }
  return reach.pathTo(safest)!;
}

/** The way out of a doorway, for a member whose deeds are done and who can leave it without a parting blow. */
export function stepAside(survey: Survey): readonly Point[] {
  const { battle, self } = survey;
  if (!survey.isInTheWay(self.at) || movementLeft(battle, self) === 0) return [];
  return survey.standAt(survey.places("close")[0]!).path;
}

/** The way off harmful ground, if it is standing on some. */
export function stepClear(survey: Survey): readonly Point[] {
  const { battle, self } = survey;
  if (survey.harmAt(self.at) === 0 || movementLeft(battle, self) === 0) return [];
  return survey.standAt(survey.places("close")[0]!).path;
}
