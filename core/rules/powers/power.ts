import { describeEffects } from "../effects/casting.ts";
import { describeLimit } from "../effects/describe_predicate.ts";
import type { Effect } from "../effects/effect.ts";
import type { Predicate } from "../effects/predicate.ts";
import type { Wording } from "../effects/wording.ts";
import { capitalised, plural } from "../words.ts";
import type { Area } from "./areas.ts";

/** `ally` and `party` take in the user, and `other_ally` and `all_allies` do not. */
export const SCOPES = [
  "self",
  "ally",
  "other_ally",
  "all_allies",
  "party",
  "foe",
  "all_foes",
  "tile",
  "fixture",
] as const;

export const SCHOOLS = {
  pheromone: "Pheromone craft",
  vocalization: "Vocalization",
  covenant: "Covenant authority",
  device: "Device",
  martial: "Martial feat",
} as const;

export type Scope = typeof SCOPES[number];
export type School = keyof typeof SCHOOLS;

/** What a power or an item does, and to whom. */
export interface Use {
  readonly target: Scope;
  /** In tiles. 1 is as far as the user's body reaches. */
  readonly range: number;
  readonly area?: Area;
  /** For the scope `fixture`, the ids of those that it works on. */
  readonly fixtures: readonly string[];
  /** Must hold of the user and the target. */
  readonly requires?: Predicate;
  readonly effects: readonly Effect[];
}

export interface PowerDef extends Use {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  /** Flavour only. */
  readonly description?: string;
  /** It is meant to do nothing, and cannot be used. */
  readonly flavour: boolean;
  readonly school?: School;
  /** Ids of the classes that can learn it, and the level from which they can. */
  readonly classes: readonly string[];
  readonly level: number;
  readonly cost: "action" | "bonus" | "free";
  readonly mp: number;
  readonly uses?: { readonly count: number; readonly per: "fight" | "rest" };
  /** Rounds after the one it is used in that it cannot be used again. */
  readonly cooldown: number;
  readonly concentration: boolean;
  /** Every character has it. */
  readonly universal: boolean;
}

function describeAim({ target, range, area }: Use): string {
  const within = range > 1 ? `within ${plural(range, "tile")}` : "in reach";
  const whom = area && { all: "", foes: ", foes only", allies: ", friends only" }[area.affects];
  if (area && area.shape !== "sphere") {
    return `${area.size}-tile ${area.shape}${target === "fixture" ? " from scenery in reach" : ""}${whom}`;
  }
  if (area) return `radius ${area.size} ${target === "self" ? "round you" : within}${whom}`;
  return {
    self: "you",
    ally: `you or an ally ${within}`,
    other_ally: `an ally ${within}`,
    all_allies: `allies ${within}`,
    party: `you and allies ${within}`,
    foe: `a foe ${within}`,
    all_foes: `foes ${within}`,
    tile: `a spot ${within}`,
    fixture: "scenery in reach",
  }[target];
}

export function describeUse(content: Wording, use: Use): string {
  const aim = (use.target !== "self" || use.area) && describeAim(use);
  const terms = [aim, use.requires && describeLimit(use.requires, content)].filter(Boolean).join(", ");
  return capitalised(`${terms && `${terms}: `}${describeEffects(use.effects, content)}.`);
}

/** Such as "Bonus action · 2 MP · once a fight". */
export function describeCost({ cost, mp, uses, cooldown, concentration }: PowerDef): string {
  return [
    { action: "Action", bonus: "Bonus action", free: "Free, once a turn" }[cost],
    mp > 0 && `${mp} MP`,
    uses && `${["once", "twice"][uses.count - 1] ?? `${uses.count} times`} a ${uses.per === "rest" ? "day" : "fight"}`,
    cooldown > 0 && `every ${cooldown + 1} rounds`,
    concentration && "concentration",
  ].filter(Boolean).join(" · ");
}

export function describePower(content: Wording, power: PowerDef): string {
  return power.flavour ? power.description ?? "" : `${describeCost(power)}. ${describeUse(content, power)}`;
}
