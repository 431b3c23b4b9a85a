import { type Point, samePoint } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Creature } from "../../rules/creature.ts";
import { addTo, countIn, removeFrom } from "../../rules/items/bag.ts";
import { slotFor, slotHolding, withEquipped, without } from "../../rules/items/equipment.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { canTouch } from "../../rules/scene.ts";
import { type Game, heroOf, isTile } from "../game.ts";
import { goodsOf, leave, pilesAround } from "../piles.ts";
import { report } from "../report.ts";

const NOT_CARRIED = refuse("You have none of that.");

function stow(owner: Creature, item: string): void {
  if (owner.build.kind !== "character") return;
  const slot = slotHolding(owner.build.equipment, item);
  if (slot) owner.build = { ...owner.build, equipment: without(owner.build.equipment, slot) };
}

export function checkDrop(game: Game, item: string, count: number): Checked {
  const hero = heroOf(game);
  const carried = countIn(hero.bag, item);
  if (carried === 0) return NOT_CARRIED;
  if (!Number.isInteger(count) || count < 1 || count > carried) {
    return refuse(`Drop a whole number from 1 to ${carried}.`);
  }
  return () => {
    if (count === carried) stow(hero, item);
    removeFrom(hero.bag, item, count);
    leave(game, hero.at, item, count);
    report(game, { type: "dropped", who: hero.id, goods: goodsOf(game, [{ item, count }]) });
  };
}

export function checkTake(game: Game, at: Point): Checked {
  const hero = heroOf(game);
  const pile = isTile(at) ? pilesAround(game, hero.at, 1).find((pile) => samePoint(pile.at, at)) : undefined;
  if (!pile || !canTouch(game.ground, hero.at, at)) return refuse("There is nothing within reach there.");
  return () => {
    game.state.piles.splice(game.state.piles.indexOf(pile), 1);
    for (const { item, count } of pile.bag) addTo(hero.bag, item, count);
    report(game, { type: "took", who: hero.id, goods: goodsOf(game, pile.bag) });
  };
}

export function checkEquip(game: Game, id: string): Checked {
  const hero = heroOf(game);
  const { build } = hero;
  if (countIn(hero.bag, id) === 0) return NOT_CARRIED;
  const item = entry(game.content.items, id);
  const slot = slotFor(item);
  if (!slot || build.kind !== "character") return refuse(`${item.name} cannot be worn or wielded.`);
  if (slotHolding(build.equipment, id)) return refuse(`${item.name} is already in use.`);
  return () => {
    hero.build = { ...build, equipment: withEquipped(game.content, build.equipment, slot, id) };
    report(game, { type: "equipped", who: hero.id, item: item.name });
  };
}

export function checkUnequip(game: Game, id: string): Checked {
  const hero = heroOf(game);
  if (countIn(hero.bag, id) === 0) return NOT_CARRIED;
  if (hero.build.kind !== "character" || !slotHolding(hero.build.equipment, id)) return refuse("That is not in use.");
  return () => {
    stow(hero, id);
    report(game, { type: "unequipped", who: hero.id, item: entry(game.content.items, id).name });
  };
}
