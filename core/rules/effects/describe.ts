/** Rules text, made from the data that the rules run on. */
import { formatDice } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import type { ZoneDef } from "../combat/zones.ts";
import type { ConditionDef } from "../conditions/condition.ts";
import { isBurden } from "../items/burdens.ts";
import { listed, plural, uncapitalised } from "../words.ts";
import { describeEffects, glossaryOf } from "./casting.ts";
import { describeModifier } from "./describe_modifier.ts";
import { describePredicate, splitKind } from "./describe_predicate.ts";
import { describeGrants } from "./grants.ts";
import { naturalDice, type NaturalWeapon } from "./natural_weapon.ts";
import type { Influence, Occasion, Trait, Trigger } from "./trait.ts";
import type { Wording } from "./wording.ts";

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
  felled: "On dropping to 0 HP",
  died: "On death",
};

/** What joins an occasion to the kind of attack that it is about. */
const ATTACK_WORDS: Readonly<Partial<Record<Occasion, string>>> = {
  attack: "with",
  hit: "with",
  miss: "with",
  attacked: "with",
  hit_by: "by",
  missed_by: "by",
  ally_hit: "with",
};

const OTHER_PARTIES: Readonly<Partial<Record<Occasion, string>>> = {
  attacked: "the attacker",
  hit_by: "the attacker",
  missed_by: "the attacker",
  damaged: "whoever did it",
  ally_hit: "the attacker",
  felled: "whoever did it",
};

/** Such as "On being hit by a melee attack when you are unhurt". */
function describeOccasion({ on, when }: Trigger, content: Wording): string {
  const word = ATTACK_WORDS[on];
  const { kind, rest } = word ? splitKind(when, "attack") : { kind: "", rest: when };
  const occasion = OCCASION_TEXT[on] + (kind && ` ${word} ${/^[aeiou]/.test(kind) ? "an" : "a"} ${kind}attack`);
  return rest ? `${occasion}, ${describePredicate(rest, content, OTHER_PARTIES[on])}` : occasion;
}

function describeTrigger(trigger: Trigger, content: Wording): string {
  const { on, target, radius, reaction, once_per, effects } = trigger;
  const reach = radius === undefined ? "in sight" : `within ${plural(radius, "tile")}`;
  const whom = {
    other: OTHER_PARTIES[on] && effects.some((effect) => !effect.on) ? `, to ${OTHER_PARTIES[on]}` : "",
    self: "",
    nearest_foe: `, to the nearest foe ${reach}`,
    foes: `, to foes ${reach}`,
    allies: `, to allies ${reach}`,
  }[target];
  const limits = [reaction && "reaction", once_per && `once a ${once_per}`].filter(Boolean).join(", ");
  return `${describeOccasion(trigger, content)}${whom}${limits && ` (${limits})`}: ${
    describeEffects(effects, content)
  }`;
}

function sentencesOf({ modifiers, triggers }: Omit<Influence, "name">, content: Wording): string[] {
  return [
    ...modifiers.map((modifier) => describeModifier(modifier, content)),
    ...triggers.map((trigger) => describeTrigger(trigger, content)),
  ];
}

/** A sentence about "you", as a clause about others. */
export function ofOthers(sentence: string): string {
  return uncapitalised(sentence).replace(/\byour\b/g, "their")
    .replace(/\byou(?= are| have| attack)/g, "they").replace(/\byours\b/g, "theirs").replace(/\byou\b/g, "them");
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

/** What the names in a trait's text stand for. */
export function glossTrait(content: Wording, { triggers, aura }: Omit<Trait, "id">): string[] {
  return glossaryOf([...triggers, ...aura?.triggers ?? []].flatMap(({ effects }) => effects), content);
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
  const occasions = endings.map((ending) => uncapitalised(describeOccasion(ending, content)));
  return `It ends ${[occasions.slice(0, -1).join(", "), occasions.at(-1)].filter(Boolean).join(", or ")}.`;
}

export function describeCondition(content: Wording, def: ConditionDef): string {
  const endings = def.triggers.filter((trigger) => isEnding(def, trigger));
  return [
    describeTrait(content, { ...def, triggers: def.triggers.filter((trigger) => !endings.includes(trigger)) }),
    def.powers.length > 0 && `Gives the use of ${listed(def.powers.map((id) => entry(content.powers, id).name))}.`,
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
