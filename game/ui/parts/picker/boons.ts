/** Traits and powers, put into words for someone who is choosing among them. */
import { entry } from "../../../../core/math/table.ts";
import { glossaryOf } from "../../../../core/rules/effects/casting.ts";
import { describeTrait, glossTrait } from "../../../../core/rules/effects/describe.ts";
import type { Wording } from "../../../../core/rules/effects/wording.ts";
import type { Trait } from "../../../../core/rules/effects/trait.ts";
import { describeCost, describeUse, type PowerDef, SCHOOLS } from "../../../../core/rules/powers/power.ts";

export interface Boon {
  readonly key: string;
  readonly kind: "trait" | "bane" | "power";
  readonly name: string;
  readonly icon: string;
  /** A power's cost and school, or that a trait is a drawback. */
  readonly terms?: string;
  readonly text: string;
  /** What each condition that the text names does. */
  readonly glosses?: readonly string[];
  readonly lore?: string;
}

export function boonOfPower(content: Wording, power: PowerDef): Boon {
  const { id, name, icon, school, flavour, description = "" } = power;
  const boon = { key: `power ${id}`, kind: "power", name, icon } as const;
  if (flavour) return { ...boon, text: description };
  const terms = [describeCost(power), ...school ? [SCHOOLS[school]] : []].join(" · ");
  return {
    ...boon,
    terms,
    text: describeUse(content, power),
    glosses: glossaryOf(power.effects, content),
    lore: description,
  };
}

/** Each trait's own rules, and then the powers that it grants. */
export function boonsOf(content: Wording, traits: readonly Trait[], kind: "trait" | "bane" = "trait"): Boon[] {
  return traits.flatMap((trait) => {
    const text = trait.flavour ? trait.description : describeTrait(content, trait);
    const icon = kind === "bane" ? "broken-bone" : trait.natural_weapon?.icon ?? "paw-print";
    const glosses = glossTrait(content, trait);
    const terms = kind === "bane" ? "Drawback" : undefined;
    const lore = trait.flavour ? undefined : trait.description;
    return [
      ...text ? [{ key: trait.id, kind, name: trait.name, icon, terms, text, glosses, lore }] : [],
      ...trait.powers.map((id) => boonOfPower(content, entry(content.powers, id))),
    ];
  });
}
