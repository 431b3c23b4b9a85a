import { distance, type Point } from "../../math/grid.ts";
import { cutsCorner, WALL } from "../../math/path.ts";
import { stepTo } from "../../rules/combat/movement.ts";
import { footingAt, stepCosts } from "../../rules/footing.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { stepSeconds } from "../../world/travel/pace.ts";
import { isUnderground } from "../../world/underground.ts";
import { advance } from "../advance.ts";
import { type Game, heroOf } from "../game.ts";
import { follow } from "../party/following.ts";
import { atPace, march, stepPace } from "../party/march.ts";
import { keep } from "../surroundings/creatures.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { changePlaces, isAbout } from "../townsfolk/bodies.ts";

const SNEAK_SLOWNESS = 2;

function obstacleName(game: Game, { x, y }: Point): string {
  return game.ground.fixtureAt(x, y)?.name ?? "Deep water";
}

/** Anyone peaceful who is in the way swaps places with the hero, so long as each fits in one tile. */
export function checkStep(game: Game, dx: number, dy: number): Checked {
  if (![dx, dy].every((part) => [-1, 0, 1].includes(part)) || (dx === 0 && dy === 0)) {
    return refuse("A step is one tile, in one of eight directions.");
  }
  const whole = sceneOf(game);
  // Companions and townspeople make way.
  const inTheWay = whole.creatures.filter((one) => one.side !== "party" && !isAbout(game, one));
  const scene = { ...whole, creatures: inTheWay };
  const hero = heroOf(game);
  const from = hero.at;
  const to = { x: from.x + dx, y: from.y + dy };
  const cost = stepCosts(scene, hero);
  if (cost(to.x, to.y) === WALL) return refuse(`${obstacleName(game, to)} is in the way.`);
  if (cutsCorner(cost, from, to)) return refuse("You cannot cut that corner.");
  const body = footingAt(scene, hero, to);
  const other = scene.creatures.find((creature) => creature !== hero && distance(creature.at, body) === 0);
  if (other && (other.side === "hostile" || other.at.span > 1 || body.span > 1)) {
    return refuse(`${other.name} is in the way.`);
  }
  return () => {
    if (other) {
      keep(game, other);
      stepTo(scene, other, from);
    }
    const met = whole.creatures.find((one) => isAbout(game, one) && distance(one.at, to) === 0);
    if (met) changePlaces(game, met, from);
    stepTo(scene, hero, to);
    follow(game, { ...whole, creatures: whole.creatures.filter((one) => !isAbout(game, one)) }, from);
    const seconds = atPace(
      stepSeconds(game.ground, to) * (game.state.sneaking ? SNEAK_SLOWNESS : 1),
      stepPace(game, to),
    );
    (isUnderground(to) || game.ground.settlementAt(to.x, to.y) ? advance : march)(game, seconds);
  };
}

export function checkSneak({ state }: Game, on: boolean): Checked {
  return typeof on === "boolean" ? () => state.sneaking = on : refuse('"on" is true or false.');
}
