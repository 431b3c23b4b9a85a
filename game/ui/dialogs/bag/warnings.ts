/** What is wrong with a thing, for one member. */
import type { Belonging, MemberView } from "@theriapolis/core";
import { asWorn, hindrances, isTooHeavy } from "../../../../core/rules/character/gear.ts";
import { describeTrait } from "../../../../core/rules/effects/describe.ts";
import type { Wording } from "../../../../core/rules/effects/wording.ts";
import type { Slot } from "../../../../core/rules/items/item.ts";

function inSlot({ belongings }: MemberView, slot: Slot): Belonging | undefined {
  return belongings.find(({ which }) => which === slot);
}

/** A second weapon that gives no attack, because of the first. */
function idleWeaponOf(member: MemberView): Belonging | undefined {
  const second = inSlot(member, "off_hand");
  const strikes = !inSlot(member, "main_hand") || member.attacks.some(({ attack }) => attack.id === "off_hand");
  return second?.item.kind === "weapon" && !strikes ? second : undefined;
}

/** What is amiss between a member's two hands. */
export function handWarnings(member: MemberView): [string, string][] {
  const [first, idle] = [inSlot(member, "main_hand"), idleWeaponOf(member)];
  if (!first || !idle) return [];
  const grip = first.item.kind === "weapon" && first.item.damage_versatile
    ? ", and it rules out the two-handed grip"
    : "";
  return [["No second attack", `${first.name} is not light, so ${idle.name} cannot strike beside it${grip}.`]];
}

/** Wear that costs nothing yet. */
export function blemishOf({ piece: { condition } }: Belonging): string | undefined {
  return condition === "damaged" ? undefined : condition;
}

/** In a word or two each, for a list. */
export function flawsOf(member: MemberView, thing: Belonging): string[] {
  const { item, piece, fits, trained } = thing;
  return [
    thing === idleWeaponOf(member) && "no attack",
    !fits && "wrong size",
    !trained && "untrained",
    isTooHeavy(item, member.sheet.scores.STR) && "too heavy",
    piece.condition === "damaged" && "damaged",
  ].flatMap((flaw) => flaw || []);
}

/** Each flaw by name, with what it would cost in use. */
export function warningsOf(content: Wording, member: MemberView, thing: Belonging): [string, string][] {
  const { sheet } = member;
  const { item, piece, fits, trained, slots: [slot] } = thing;
  if (!slot) return [];
  const worn = asWorn(content, piece, sheet.size);
  const strikes = item.kind === "weapon" || item.kind === "enhancer";
  const warnings = hindrances({ [slot]: worn }, sheet.scores.STR, sheet.trainings)
    .map((trait): [string, string] => [trait.name.replace(`: ${thing.name}`, ""), describeTrait(content, trait)]);
  if (strikes && !fits) warnings.push(["Wrong size", "Disadvantage on attacks with it."]);
  if (strikes && !trained) warnings.push(["Untrained", "Disadvantage on attacks with it, and no proficiency bonus."]);
  if (worn.wear.value < 0) warnings.push(["Damaged", `${worn.wear.value} ${strikes ? "damage" : "AC"} until mended.`]);
  return thing.which === "main_hand" || thing.which === "off_hand" ? [...warnings, ...handWarnings(member)] : warnings;
}
