/** What the things that a character has on do for it, and to it. */
import type { Ability } from "../abilities.ts";
import type { RulesContent } from "../content.ts";
import type { Modifier } from "../effects/modifier.ts";
import { plainTrait, type Trait } from "../effects/trait.ts";
import { nameOf, type Piece } from "../items/bag.ts";
import type { Equipment } from "../items/equipment.ts";
import { fits } from "../items/fit.ts";
import { type ItemDef, type Slot, SLOTS, type Training } from "../items/item.ts";
import { defOf } from "../items/temper.ts";
import type { Size } from "../size.ts";
import type { Term } from "../tally.ts";

const UNARMOURED_AC = 10;
export const PENALTY = { wrongSizeAc: -2, wrongSizeFeet: -5, tooHeavyFeet: -10, damaged: -1 };

export const UNTRAINED_IN_ARMOUR = "Untrained in armour";

/** A thing in a slot. */
export interface Worn<Def extends ItemDef = ItemDef> {
  readonly def: Def;
  readonly name: string;
  readonly fits: boolean;
  /** What its condition takes from its damage or its AC. */
  readonly wear: Term;
}

export type Gear = Readonly<Partial<Record<Slot, Worn>>>;

export function asWorn(content: RulesContent, piece: Piece, size: Size): Worn {
  const def = defOf(content, piece);
  const name = nameOf(content, piece);
  const wear = { label: `Damaged ${name}`, value: piece.condition === "damaged" ? PENALTY.damaged : 0 };
  return { def, name, fits: fits(def, piece, size), wear };
}

export function gearOf(content: RulesContent, equipment: Equipment, size: Size): Gear {
  const gear: Partial<Record<Slot, Worn>> = {};
  for (const slot of SLOTS) if (equipment[slot]) gear[slot] = asWorn(content, equipment[slot], size);
  return gear;
}

export function trainingFor(def: ItemDef): Training | undefined {
  return def.kind === "shield"
    ? "shields"
    : def.kind === "armor" || def.kind === "weapon"
    ? def.proficiency
    : undefined;
}

export function armourWorn({ body, off_hand }: Gear): Training[] {
  return [body, off_hand].flatMap((worn) => worn && worn.def.kind !== "weapon" && trainingFor(worn.def) || []);
}

export function armourTerms({ body, off_hand }: Gear, dexterity: number): Term[] {
  const armor = body?.def.kind === "armor" ? body.def : undefined;
  const terms = [
    { label: body?.name ?? "Base", value: armor?.ac ?? UNARMOURED_AC },
    { label: "DEX", value: armor?.max_dex === 0 ? 0 : Math.min(dexterity, armor?.max_dex ?? Infinity) },
  ];
  if (body) terms.push(body.wear);
  if (off_hand?.def.kind === "shield") terms.push({ label: off_hand.name, value: off_hand.def.ac }, off_hand.wear);
  return terms;
}

function awkward(...abilities: Ability[]): Modifier {
  const of = abilities.map((ability) => ({ test: "ability_is", ability }) as const);
  return { type: "disadvantage", on: "check", when: { test: "any", of } };
}

function misfit({ kind }: ItemDef): Modifier[] {
  const exposed: Modifier = { type: "bonus", to: "ac", amount: PENALTY.wrongSizeAc };
  if (kind === "armor") {
    return [exposed, { type: "bonus", to: "speed_ft", amount: PENALTY.wrongSizeFeet }, awkward("DEX")];
  }
  return kind === "shield" ? [exposed] : kind === "gear" ? [awkward("DEX")] : [];
}

export function isTooHeavy(def: ItemDef, strength: number): boolean {
  return def.kind === "armor" && strength < def.min_str;
}

/** What comes of wearing things that do not suit the wearer. What it does to a weapon is among that attack's drawbacks. */
export function hindrances(gear: Gear, strength: number, trainings: readonly Training[]): Trait[] {
  const traits: Trait[] = [];
  for (const { def, name, fits } of Object.values(gear)) {
    if (!fits && misfit(def).length > 0) traits.push(plainTrait(`Wrong size: ${name}`, misfit(def)));
    if (isTooHeavy(def, strength)) {
      traits.push(plainTrait(`Too heavy: ${name}`, [{ type: "bonus", to: "speed_ft", amount: PENALTY.tooHeavyFeet }]));
    }
  }
  if (armourWorn(gear).some((worn) => !trainings.includes(worn))) {
    traits.push(plainTrait(UNTRAINED_IN_ARMOUR, [
      { type: "disadvantage", on: "attack" },
      awkward("STR", "DEX"),
      { type: "flag", flag: "no_craft" },
    ]));
  }
  return traits;
}
