/** Moving things between members, and to and from the ground. */
import { type Point, samePoint } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { type Creature, isUp } from "../../rules/creature.ts";
import { addTo, nameOf, removeFrom, type Stack } from "../../rules/items/bag.ts";
import { alter, type Holding, holdingOf, NOT_CARRIED, partWith, type Possession } from "../../rules/items/holdings.ts";
import { isKept } from "../../rules/items/item.ts";
import { whyCannotLift } from "../../rules/items/load.ts";
import { type Checked, isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { whyNotName } from "../../rules/words.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { report } from "../report.ts";
import { goodsOf, leavePile, pilesAround } from "../surroundings/piles.ts";
import { isTileAtHand } from "../surroundings/touch.ts";

/** Left out, the count is 1. */
export interface Parting extends Possession {
  readonly count?: number;
}

/** Left out, `item` is everything, and `count` the whole stack. `which` is a place in the pile. */
export interface Taking {
  readonly at: Point;
  readonly item?: string;
  readonly which?: number;
  readonly count?: number;
}

export function whyNotCount(count: number, most: number): Refusal | undefined {
  const isSound = Number.isInteger(count) && count >= 1 && count <= most;
  return isSound ? undefined : refuse(`That takes a whole number from 1 to ${most}.`);
}

export function sparable(
  { content }: Game,
  member: Creature,
  { count = 1, ...possession }: Parting,
): Holding | Refusal {
  const holding = holdingOf(member, possession);
  if (!holding) return NOT_CARRIED;
  if (isKept(entry(content.items, holding.piece.item))) {
    return refuse(`${nameOf(content, holding.piece)} is too important to part with.`);
  }
  return whyNotCount(count, holding.count) ?? { ...holding, count };
}

/** Whoever drops it, it lands at the hero's feet. */
export function checkDrop(game: Game, member: Creature, parting: Parting): Checked {
  const holding = sparable(game, member, parting);
  if (isRefusal(holding)) return holding;
  const stack = { ...holding.piece, count: holding.count };
  return () => {
    partWith(game.content, member, holding, stack.count);
    const pile = leavePile(game, heroOf(game).at, [stack]);
    if (pile) pile.passed = true;
    report(game, { type: "dropped", who: member.id, goods: goodsOf(game, [stack]) });
  };
}

export function checkGive(game: Game, member: Creature, parting: Parting, to: string): Checked {
  const holding = sparable(game, member, parting);
  if (isRefusal(holding)) return holding;
  const taker = partyOf(game).find((other) => other.id === to && other !== member && isUp(other));
  if (!taker) return refuse("Choose another member of the party.");
  const { piece, count } = holding;
  return whyCannotLift(game.content, taker, [{ ...piece, count }]) ?? (() => {
    partWith(game.content, member, holding, count);
    addTo(taker.bag, piece, count);
    report(game, { type: "gave", who: member.id, to, goods: goodsOf(game, [{ ...piece, count }]) });
  });
}

/** What must never be lost goes to the hero, who never leaves the party. */
export function receive(game: Game, member: Creature, stack: Stack): void {
  addTo((isKept(entry(game.content.items, stack.item)) ? heroOf(game) : member).bag, stack, stack.count);
}

export function checkTake(game: Game, member: Creature, { at, item, which, count }: Taking): Checked {
  const { state } = game;
  const hero = heroOf(game);
  const pile = isTileAtHand(game, at) && pilesAround(game, hero.at, 1).find((pile) => samePoint(pile.at, at));
  if (!pile) return refuse("There is nothing within reach there.");
  const index = pile.bag.findIndex((stack, i) => stack.item === item && (which ?? i) === i);
  const stack = pile.bag[index];
  if (item !== undefined && !stack) return refuse("There is none of that there.");
  const taken = stack ? [{ ...stack, count: count ?? stack.count }] : [...pile.bag];
  return stack && whyNotCount(taken[0]!.count, stack.count) || whyCannotLift(game.content, member, taken) || (() => {
    if (stack) removeFrom(pile.bag, index, taken[0]!.count);
    if (!stack || pile.bag.length === 0) state.piles.splice(state.piles.indexOf(pile), 1);
    for (const gained of taken) receive(game, member, gained);
    report(game, { type: "took", who: member.id, goods: goodsOf(game, taken) });
  });
}

/** An empty name gives a thing its plain one back. */
export function checkRename({ content }: Game, member: Creature, possession: Possession, name: string): Checked {
  const holding = holdingOf(member, possession);
  if (!holding) return NOT_CARRIED;
  if (entry(content.items, possession.item).kind === "consumable") {
    return refuse("It will not last long enough to name.");
  }
  const reason = typeof name === "string" && name.trim() === "" ? undefined : whyNotName(name, "It");
  return reason ? refuse(reason) : () => alter(content, member, holding, { name: name.trim() });
}
