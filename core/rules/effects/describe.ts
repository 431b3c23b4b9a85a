/** Rules text, made from the data that the rules run on. */
import { formatDice, signed } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import type { ZoneDef } from "../combat/zones.ts";
import type { ConditionDef } from "../conditions/condition.ts";
import type { RulesContent } from "../content.ts";
import type { Creature } from "../creature.ts";
import type { LabelledDice, Test } from "../d20.ts";
import { isBurden } from "../items/load.ts";
import { sheetOf } from "../sheet.ts";
import { FEET_PER_TILE } from "../size.ts";
import type { Tally } from "../tally.ts";
import { capitalised, plural } from "../words.ts";
import { describeEffects } from "./casting.ts";
import { describePredicate } from "./describe_predicate.ts";
import { describeGrants } from "./grants.ts";
import { describeGrowing } from "./growth.ts";
import type { Amount, Flag, Modifier, RollKind, Stat } from "./modifier.ts";
import { naturalDice, type NaturalWeapon } from "./natural_weapon.ts";
import type { Predicate } from "./predicate.ts";
import type { Influence, Occasion, Trait, Trigger } from "./trait.ts";

/** The content, and the level of whoever the text is for. With no level, the text says how things grow. */
export type Wording = RulesContent & { readonly level?: number };

export function wordingFor(content: RulesContent, { build }: Pick<Creature, "build">): Wording {
  return { ...content, level: sheetOf(content, build).level };
}

const STAT_NAMES: Readonly<Record<Exclude<Stat, "attacks">, string>> = {
  attack: "to hit",
  damage: "damage",
  ac: "AC",
  speed_ft: "ft speed",
  initiative: "initiative",
  crit_range: "to the range of critical hits",
  healing: "to healing",
  death_save: "to death saves",
  save: "to saves",
  check: "to checks",
  power_dc: "to the DC of powers",
  damage_taken: "damage taken",
  attacks_against: "to attacks against you",
};

const ROLL_NAMES: Readonly<Record<RollKind, string>> = {
  attack: "attacks",
  attacks_against: "attacks against you",
  initiative: "initiative",
  death_save: "death saves",
  save: "saves",
  check: "checks",
};

const FLAG_TEXT: Readonly<Record<Flag, string>> = {
  no_actions: "Turns are lost, and so are reactions",
  no_bonus_action: "No bonus action",
  no_reactions: "No reactions",
  no_movement: "Cannot move",
  helpless: "A hit from beside you is critical",
  unseen: "Foes cannot see you unless they are beside you, and your attacks have advantage",
  elusive: "Moving provokes no opportunity attacks",
  sure_footed: "Slow ground does not slow you",
  immovable: "Cannot be pushed or pulled",
  half_speed: "Speed is halved",
  evasion: "A DEX save that would halve damage avoids all of it",
  no_craft: "Of powers that cost MP, only martial feats can be used",
};

const OCCASION_TEXT: Readonly<Record<Occasion, string>> = {
  fight_start: "As a fight begins",
  turn_start: "As your turn begins",
  turn_end: "As your turn ends",
  attack: "After you attack",
  hit: "On a hit",
  miss: "On a miss",
  kill: "On felling a foe",
  attacked: "Before you are attacked",
  hit_by: "On being hit",
  missed_by: "On being missed",
  damaged: "On being hurt",
  ally_hit: "When a foe hits an ally in sight",
  felled: "On dropping to 0 HP, short of massive damage",
  died: "On death",
};

const OTHER_PARTIES: Readonly<Partial<Record<Occasion, string>>> = {
  attacked: "the attacker",
  hit_by: "the attacker",
  missed_by: "the attacker",
  damaged: "whoever did it",
  ally_hit: "the attacker",
  felled: "whoever did it",
};

export function describeAmount(amount: Amount): string {
  return typeof amount === "number" ? signed(amount) : `+${amount === "primary" ? "primary ability" : amount}`;
}

export function itemise({ terms }: Tally): string {
  return terms.map(({ label, value }) => `${signed(value)} ${label}`).join(", ");
}

function itemiseDice({ label, count, sides }: LabelledDice): string {
  return `${formatDice({ count, sides, bonus: 0 })} ${label}`;
}

/** The dice and flat terms of damage or healing. Those that are `own` to the weapon or power go without its name. */
export function itemiseAmount(dice: readonly LabelledDice[], { terms }: Tally, own: string): string {
  const named = (amount: string, label: string) => label === own ? amount : `${amount} ${label}`;
  return [
    ...dice.filter(({ count }) => count > 0).map(({ count, sides, label }) =>
      named(formatDice({ count, sides, bonus: 0 }), label)
    ),
    ...terms.map(({ label, value }) => named(signed(value), label)),
  ].join(", ") || "0";
}

/** Names every term of a d20 roll, and every reason for advantage or disadvantage. */
export function explainTest({ bonus, boons, edge }: Test, against: string): string[] {
  const terms = [itemise(bonus), ...boons.map((boon) => `+${itemiseDice(boon)}`)].filter(Boolean).join(", ");
  return [
    `${signed(bonus.total)} against ${against}${terms && `: ${terms}`}`,
    ...edge.advantage.length > 0 ? [`Advantage: ${edge.advantage.join(", ")}`] : [],
    ...edge.disadvantage.length > 0 ? [`Disadvantage: ${edge.disadvantage.join(", ")}`] : [],
  ];
}

function provided(text: string, when: Predicate | undefined, content: Wording): string {
  return when ? `${text} ${describePredicate(when, content)}` : text;
}

function describeChange(modifier: Modifier, content: Wording): string {
  switch (modifier.type) {
    case "bonus":
      if (modifier.to === "attacks") {
        return `${describeAmount(modifier.amount)} attack${modifier.amount === 1 ? "" : "s"} with each action`;
      }
      if (modifier.to === "speed_ft" && typeof modifier.amount === "number") {
        const tiles = modifier.amount / FEET_PER_TILE;
        return `${signed(tiles)} tile${Math.abs(tiles) === 1 ? "" : "s"} of speed`;
      }
      return `${describeAmount(modifier.amount)} ${STAT_NAMES[modifier.to]}`;
    case "bonus_die":
      return `+${formatDice(modifier.dice)} ${STAT_NAMES[modifier.to]}`;
    case "advantage":
    case "disadvantage":
      return `${capitalised(modifier.type)} on ${ROLL_NAMES[modifier.on]}`;
    case "extra_damage":
      return `+${describeGrowing(modifier, content.level, " damage")}`;
    case "critical_damage":
      return `+${describeGrowing(modifier, content.level, " damage on a critical hit")}`;
    case "immune":
    case "weak":
    case "resistant":
      return `${capitalised(modifier.type)} to ${modifier.to.join(", ")}`;
    case "condition_immunity":
      return `Never ${modifier.to.map((id) => entry(content.conditions, id).name).join(", ")}`;
    case "flag":
      return FLAG_TEXT[modifier.flag];
  }
}

function describeTrigger(trigger: Trigger, content: Wording): string {
  const { on, when, target, radius, reaction, once_per, effects } = trigger;
  const reach = radius === undefined ? "in sight" : `within ${plural(radius, "tile")}`;
  const whom = {
    other: OTHER_PARTIES[on] && effects.some((effect) => !effect.on) ? `, to ${OTHER_PARTIES[on]}` : "",
    self: "",
    nearest_foe: `, to the nearest foe ${reach}`,
    foes: `, to foes ${reach}`,
    allies: `, to allies ${reach}`,
  }[target];
  const limits = [reaction && "reaction", once_per && `once a ${once_per}`].filter(Boolean).join(", ");
  const occasion = provided(OCCASION_TEXT[on], when, content);
  return `${occasion}${whom}${limits && ` (${limits})`}: ${describeEffects(effects, content)}`;
}

function sentencesOf({ modifiers, triggers }: Omit<Influence, "name">, content: Wording): string[] {
  return [
    ...modifiers.map((modifier) => provided(describeChange(modifier, content), modifier.when, content)),
    ...triggers.map((trigger) => describeTrigger(trigger, content)),
  ];
}

/** A sentence about "you", as a clause about those in an aura. */
export function ofOthers(sentence: string): string {
  return sentence.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase()).replace(/\byour\b/g, "their")
    .replace(/\byou(?= are| have| attack)/g, "they").replace(/\byou\b/g, "them");
}

function describeWeapon(weapon: NaturalWeapon, level = 1): string {
  const ahead = weapon.scaling_levels.filter((from) => from > level)
    .map((from) => `, ${formatDice(naturalDice(weapon, from))} from level ${from}`);
  return `${weapon.name}: ${formatDice(naturalDice(weapon, level))} ${weapon.type}${ahead.join("")}`;
}

/** The powers that a trait grants are left to `describePower`. */
export function describeTrait(content: Wording, trait: Omit<Trait, "id">): string {
  const { natural_weapon: weapon, aura, grants } = trait;
  return [
    ...weapon ? [describeWeapon(weapon, content.level)] : [],
    ...grants ? describeGrants(grants) : [],
    ...sentencesOf(trait, content),
    ...aura
      ? [
        `For ${aura.affects} within ${plural(aura.radius, "tile")}: ${
          sentencesOf(aura, content).map(ofOthers).join("; ")
        }`,
      ]
      : [],
  ].map((sentence) => `${sentence}.`).join(" ");
}

/** Whether all that a trigger does is end the condition that it is part of. */
function isEnding({ id }: ConditionDef, { on, target, reaction, effects }: Trigger): boolean {
  const isOwn = target === "self" || target === "other" && (on === "turn_start" || on === "turn_end");
  return !reaction &&
    effects.every((effect) =>
      effect.type === "cure" && !effect.when && (isOwn || effect.on === "self") &&
      effect.conditions.every((one) => one === id)
    );
}

function describeEndings(endings: readonly Trigger[], content: Wording): string {
  const occasions = endings.map(({ on, when }) =>
    provided(OCCASION_TEXT[on].replace(/^./, (letter) => letter.toLowerCase()), when, content)
  );
  return `It ends ${[occasions.slice(0, -1).join(", "), occasions.at(-1)].filter(Boolean).join(", or ")}.`;
}

export function describeCondition(content: Wording, def: ConditionDef): string {
  const endings = def.triggers.filter((trigger) => isEnding(def, trigger));
  return [
    describeTrait(content, { ...def, triggers: def.triggers.filter((trigger) => !endings.includes(trigger)) }),
    endings.length > 0 && describeEndings(endings, content),
    def.save && `Ends on passing the ${def.save} save as each turn begins.`,
    def.held && "It ends when whoever holds you is out of reach or cannot act.",
    def.lasting && `It lasts until ${isBurden(def.role) ? "the load is lightened" : "a night's rest"}.`,
  ].filter(Boolean).join(" ");
}

export function describeZone(content: Wording, { slow, obscures, effects }: ZoneDef): string {
  return [
    slow && "slow ground",
    obscures && "blocks sight",
    effects.length > 0 && `on entering or starting a turn there, ${describeEffects(effects, content)}`,
  ].filter(Boolean).join("; ");
}
