/** What is wrong with a thing, for one member. */
import type { Belonging, MemberView } from "@theriapolis/core";
import { asWorn, hindrances } from "../../../../core/rules/character/gear.ts";
import { describeTrait } from "../../../../core/rules/effects/describe.ts";
import type { Wording } from "../../../../core/rules/effects/wording.ts";

/** In a word or two each, for a list. */
export function flawsOf({ sheet }: MemberView, { item, piece, fits, trained }: Belonging): string[] {
  return [
    !fits && "wrong size",
    !trained && "untrained",
    item.kind === "armor" && item.min_str > sheet.scores.STR && "too heavy",
    piece.condition === "damaged" && "damaged",
  ].flatMap((flaw) => flaw || []);
}

/** Each flaw by name, with what it would cost in use. */
export function warningsOf(content: Wording, { sheet }: MemberView, thing: Belonging): [string, string][] {
  const { item, piece, fits, trained, slots: [slot] } = thing;
  if (!slot) return [];
  const worn = asWorn(content, piece, sheet.size);
  const strikes = item.kind === "weapon" || item.kind === "enhancer";
  const warnings = hindrances({ [slot]: worn }, sheet.scores.STR, sheet.trainings)
    .map((trait): [string, string] => [trait.name.replace(`: ${thing.name}`, ""), describeTrait(content, trait)]);
  if (strikes && !fits) warnings.push(["Wrong size", "Disadvantage on attacks with it."]);
  if (strikes && !trained) warnings.push(["Untrained", "Disadvantage on attacks with it, and no proficiency bonus."]);
  if (worn.wear.value < 0) warnings.push(["Damaged", `${worn.wear.value} ${strikes ? "damage" : "AC"} until mended.`]);
  return warnings;
}
