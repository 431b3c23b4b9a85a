import { type Point, samePoint } from "../../math/grid.ts";
import type { Creature } from "../../rules/creature.ts";
import { addTo, countIn } from "../../rules/items/bag.ts";
import { NOT_CARRIED, partWith } from "../../rules/items/wield.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { canTouch } from "../../rules/scene.ts";
import { type Game, heroOf, isTile } from "../game.ts";
import { goodsOf, leave, pilesAround } from "../piles.ts";
import { report } from "../report.ts";

/** Whoever drops it, it lands at the hero's feet. */
export function checkDrop(game: Game, member: Creature, item: string, count: number): Checked {
  const carried = countIn(member.bag, item);
  if (carried === 0) return NOT_CARRIED;
  if (!Number.isInteger(count) || count < 1 || count > carried) {
    return refuse(`Drop a whole number from 1 to ${carried}.`);
  }
  return () => {
    partWith(member, item, count);
    leave(game, heroOf(game).at, item, count);
    report(game, { type: "dropped", who: member.id, goods: goodsOf(game, [{ item, count }]) });
  };
}

export function checkTake(game: Game, member: Creature, at: Point): Checked {
  const hero = heroOf(game);
  const pile = isTile(at) ? pilesAround(game, hero.at, 1).find((pile) => samePoint(pile.at, at)) : undefined;
  if (!pile || !canTouch(game.ground, hero.at, at)) return refuse("There is nothing within reach there.");
  return () => {
    game.state.piles.splice(game.state.piles.indexOf(pile), 1);
    for (const { item, count } of pile.bag) addTo(member.bag, item, count);
    report(game, { type: "took", who: member.id, goods: goodsOf(game, pile.bag) });
  };
}
