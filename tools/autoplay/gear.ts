/** Picking things up, wearing the best of them, and trading the rest. */
import {
  type Belonging,
  interactions,
  type MemberView,
  observeMember,
  observeShop,
  previewEquip,
} from "../../core/mod.ts";
import { includesEffect } from "../../core/rules/effects/effect.ts";
import type { Slot } from "../../core/rules/items/item.ts";
import { mayTry, type Turn, walk, type Wishes } from "./mind.ts";

const REMEDIES_EACH = 2;
/** The share of the purse that it will spend on any one thing. */
const MOST_SPENT = 0.6;

export function membersOf({ game, view }: Turn): MemberView[] {
  return view.party.map(({ id }) => observeMember(game, id)!);
}

function bagOf({ belongings }: MemberView): Belonging[] {
  return belongings.filter(({ which }) => typeof which === "number");
}

function isRemedy({ item }: Belonging): boolean {
  return item.kind === "consumable" && includesEffect(item.effects, "heal");
}

/** A slot in which a thing would make some figure of a member's better and none worse, or a rare one fill a gap. */
function betterIn({ game }: Turn, member: MemberView, thing: Belonging): Slot | undefined {
  const [slot] = thing.slots;
  const comparison = slot && previewEquip(game, member.id, thing.piece, slot);
  const worn = comparison?.after.belongings.find(({ which }) => which === slot);
  if (!comparison || !worn?.fits || !worn.trained) return undefined;
  const { changes } = comparison;
  const fillsGap = thing.item.rare && !member.belongings.some(({ which }) => which === slot);
  return (changes.length > 0 || fillsGap) && changes.every(({ better }) => better) ? slot : undefined;
}

/** Each thing is weighed once for each member who comes to hold it. */
export function* dress(turn: Turn): Wishes {
  const members = membersOf(turn);
  for (const holder of members) {
    for (const thing of bagOf(holder).filter(({ slots }) => slots.length > 0)) {
      if (!mayTry(turn.mind, `dress ${holder.id} ${JSON.stringify(thing.piece)}`, 1)) continue;
      const possession = { who: holder.id, item: thing.item.id, which: thing.which };
      const slot = betterIn(turn, holder, thing);
      if (slot) yield { type: "equip", ...possession, slot };
      const other = members.find((other) => other !== holder && betterIn(turn, other, thing));
      if (other) yield { type: "give", ...possession, to: other.id };
    }
    // What is worth least for its weight is left behind.
    const worth = ({ item, pounds }: Belonging) => item.cost_fang / pounds;
    const ballast = holder.burden ? bagOf(holder).filter(({ pounds }) => pounds > 0) : [];
    for (const { item, which } of ballast.sort((a, b) => worth(a) - worth(b))) {
      const { x, y } = turn.view.hero.at;
      turn.mind.tries.set(`pile ${x} ${y}`, Infinity);
      yield { type: "drop", who: holder.id, item: item.id, which };
    }
  }
}

/** Whoever has most room takes what is found. */
export function* loot(turn: Turn): Wishes {
  const { game, view, mind } = turn;
  if (view.piles.length === 0) return;
  const room = ({ sheet, pounds }: MemberView) => (sheet.particulars?.capacity.total ?? 0) - pounds;
  for (const { command, at } of interactions(game)) {
    if (command.type !== "take" || !mayTry(mind, `pile ${at.x} ${at.y}`, 3)) continue;
    yield { ...command, who: membersOf(turn).sort((a, b) => room(b) - room(a))[0]!.id };
  }
  for (const { at } of view.piles) if (mayTry(mind, `pile ${at.x} ${at.y}`, 2)) yield* walk(turn, at);
}

/** It sells what it has no use for, and buys remedies and anything that betters a member. */
export function* trade(turn: Turn): Wishes {
  const { game, view } = turn;
  for (const member of membersOf(turn)) {
    const [shop, who] = [observeShop(game, member.id), member.id];
    if (!shop) return;
    for (const { thing, deal, price } of shop.sell) {
      if (price > 0 && !isRemedy(thing) && !thing.item.tool) yield { ...deal, who, count: thing.count };
    }
    const lacksRemedies = bagOf(member).filter(isRemedy).reduce((all, { count }) => all + count, 0) < REMEDIES_EACH;
    const affordable = shop.buy.filter(({ price, thing }) => thing.count > 0 && price <= MOST_SPENT * view.fangs);
    for (const { thing, deal } of affordable.sort((a, b) => b.price - a.price)) {
      const isWanted = isRemedy(thing)
        ? lacksRemedies
        : betterIn(turn, member, thing) && mayTry(turn.mind, `buy ${who} ${thing.item.id}`, 1);
      if (isWanted) yield { ...deal, who };
    }
  }
}
