/** All that can be done with a thing, and why not. */
import { type Command, type Deed, type PileView, whyNot } from "@theriapolis/core";
import { FIRE_TOOL } from "../../../../core/play/commands/land.ts";
import { WORK_SECONDS } from "../../../../core/play/commands/upkeep.ts";
import type { Possession } from "../../../../core/rules/items/holdings.ts";
import { type ItemDef, scentUseOf, type Slot } from "../../../../core/rules/items/item.ts";
import type { Scope } from "../../../../core/rules/powers/power.ts";
import { formatDuration } from "../../../../core/world/clock.ts";
import type { ActionName } from "../../../input/actions.ts";
import { treatmentsOf } from "../../../session/remedies.ts";
import type { Rummage, Use } from "./rummage.ts";
import type { Filled } from "./spots.ts";

/** In a fight an item has to be aimed, with its odds on show, and the bag cannot do that. */
function whyNotNow({ session: { game, latest } }: Rummage, command: Command): string | undefined {
  const needsAim = latest.value.fight && command.type === "use_item";
  return needsAim ? "In a fight, use it from Items, on the bar." : whyNot(game, command);
}

function commanding(rummage: Rummage, label: string, command: Command, does?: ActionName, then?: () => void): Use {
  const own = { ...command, who: rummage.member.value.id };
  function run(): void {
    rummage.send(own);
    then?.();
  }
  return { label, does, refused: whyNotNow(rummage, own), run };
}

function held({ thing: { item, which } }: Filled): Possession {
  return { item: item.id, which };
}

export function taking(rummage: Rummage, spot: Filled, { at }: PileView, count = rummage.countOf(spot)): Use {
  const { item, which } = spot.thing;
  return commanding(rummage, "Take", { type: "take", at, item: item.id, which: Number(which), count }, "use");
}

export function takingAll(rummage: Rummage): Use {
  const piles = rummage.piles.value.map(({ at }) => commanding(rummage, "Take all", { type: "take", at }));
  const refused = piles.length === 0 ? "There is nothing within reach." : piles[0]?.refused;
  return { label: "Take all", does: "take_all", refused, run: () => piles.forEach(({ run }) => run()) };
}

function takingUp(rummage: Rummage, spot: Filled, pile: PileView, slot: Slot): Use {
  const { piece, slots, name } = spot.thing;
  const take = taking(rummage, spot, pile, 1);
  function run(): void {
    take.run();
    const thing = rummage.member.value.belongings.find((own) => JSON.stringify(own.piece) === JSON.stringify(piece));
    if (thing) rummage.attempt(equipping(rummage, { key: spot.key, thing }, slot));
  }
  const refused = slots.includes(slot) ? take.refused : `${name} does not go there.`;
  return { label: "Take and equip", does: "take_up", refused, run };
}

/** Left out, the slot is the thing's usual one. The cursor follows it there. */
export function equipping(rummage: Rummage, spot: Filled, slot = spot.thing.slots[0]): Use {
  if (spot.pile && slot) return takingUp(rummage, spot, spot.pile, slot);
  const isUsual = slot === spot.thing.slots[0];
  const [label, does]: [string, ActionName] = spot.slot && isUsual
    ? ["Main hand", "other_hand"]
    : isUsual
    ? ["Equip", "use"]
    : ["Off hand", "other_hand"];
  const follow = () => rummage.choose(rummage.worn.value.find((worn) => worn.slot === slot));
  return commanding(rummage, label, { type: "equip", ...held(spot), slot }, does, follow);
}

export function stowing(rummage: Rummage, spot: Filled): Use {
  return commanding(rummage, "Stow", { type: "unequip", ...held(spot) }, "use");
}

export function dropping(rummage: Rummage, spot: Filled): Use {
  const count = rummage.countOf(spot);
  const label = spot.thing.count > 1 ? `Drop ${count}` : "Drop";
  return commanding(rummage, label, { type: "drop", ...held(spot), count }, "drop");
}

/** Sets how many to move to the whole stack, or back to one. */
export function portioning(rummage: Rummage, spot: Filled): Use {
  const isAll = rummage.countOf(spot) === spot.thing.count;
  return { label: isAll ? "One" : "All", does: "all", run: () => rummage.portion.value = isAll ? 1 : spot.thing.count };
}

export function giving(rummage: Rummage, spot: Filled, to: { readonly id: string; readonly name: string }): Use {
  const command: Command = { type: "give", ...held(spot), count: rummage.countOf(spot), to: to.id };
  return commanding(rummage, `Give to ${to.name}`, command);
}

export function renaming(rummage: Rummage, spot: Filled, name: string): Use {
  return commanding(rummage, "Rename", { type: "rename", ...held(spot), name }, "rename");
}

/** One use for each member whom it would help, or else a single one that says why not. */
function aimings(rummage: Rummage, deed: Deed, scope: Scope): Use[] {
  const each = treatmentsOf(rummage.session, rummage.member.value.id, deed, scope)
    .map(({ patient, command }) => commanding(rummage, patient ? `Use on ${patient}` : "Use", command));
  return each.length > 0 ? each : [commanding(rummage, "Use", deed)];
}

function regripping(rummage: Rummage): Use {
  const hasBoth = rummage.member.value.attacks[0]?.attack.tags.includes("two_handed");
  const label = hasBoth ? "Grip in one hand" : "Grip in two hands";
  return commanding(rummage, label, { type: "grip", hands: hasBoth ? 1 : 2 }, "grip");
}

/** A sample is of some scent, which has to be picked out first. */
function scenting(rummage: Rummage, item: ItemDef): Use | undefined {
  const use = scentUseOf(item);
  if (use?.does !== "sample") return use && commanding(rummage, "Use", { type: "dab", item: item.id }, "use");
  return commanding(
    rummage,
    "Take a sample…",
    { type: "sniff", on: true },
    "use",
    () => rummage.session.open("scent"),
  );
}

/** Giving is left to `giving`, since it takes a member. */
export function usesOf(rummage: Rummage, spot: Filled): Use[] {
  const { slot, pile, thing: { item, piece, slots, fits } } = spot;
  if (pile) return [taking(rummage, spot, pile), ...slots.length > 0 ? [equipping(rummage, spot)] : []];
  const consuming = item.kind === "consumable"
    ? aimings(rummage, { type: "use_item", item: item.id }, item.target)
    : [];
  const askName = () => void (rummage.renaming.value = true);
  const leave = () => rummage.session.open(undefined);
  return [
    slot && stowing(rummage, spot),
    ...slots.filter((other) => other !== slot).map((other) => equipping(rummage, spot, other)),
    item.kind === "enhancer" && slots.length === 0 && equipping(rummage, spot),
    slot === "main_hand" && item.kind === "weapon" && item.damage_versatile && regripping(rummage),
    ...consuming.map((use, index) => index === 0 ? { ...use, does: "use" as const } : use),
    scenting(rummage, item),
    item.tool === FIRE_TOOL && commanding(rummage, "Burn the land", { type: "burn" }, "burn", leave),
    piece.condition &&
    commanding(rummage, `Mend (${formatDuration(WORK_SECONDS)})`, { type: "mend", ...held(spot) }, "mend"),
    !fits && commanding(rummage, `Refit (${formatDuration(WORK_SECONDS)})`, { type: "refit", ...held(spot) }, "refit"),
    item.kind !== "consumable" && { ...renaming(rummage, spot, ""), run: askName },
    dropping(rummage, spot),
  ].flatMap((use) => use || []);
}
