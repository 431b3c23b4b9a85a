/** Modifiers in words. */
import { formatDice, signed } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import { FEET_PER_TILE } from "../size.ts";
import { capitalised, listed } from "../words.ts";
import { describePredicate, type KindOf, splitKind } from "./describe_predicate.ts";
import { describeGrowing } from "./growth.ts";
import type { Flag, Modifier, RollKind, Stat } from "./modifier.ts";
import { describeAmount, type Wording } from "./wording.ts";

/** What follows an amount. `kind` is such as "melee " or "CON ", or is empty. */
type Phrase = (kind: string) => string;

function withAttacks(noun: string, word = "with"): readonly [KindOf, Phrase] {
  return ["attack", (kind) => kind ? `${noun} ${word} ${kind}attacks` : noun];
}

/** For what never applies to the damage of a power. */
function withStrikes(noun: string): readonly [KindOf, Phrase] {
  return ["attack", (kind) => `${noun} with ${kind || "weapon and natural "}attacks`];
}

const STAT_PHRASES: Readonly<Record<Stat, readonly [KindOf, Phrase]>> = {
  attack: withAttacks("to hit"),
  damage: withAttacks("damage"),
  crit_range: withAttacks("to the range of critical hits"),
  ac: withAttacks("AC", "against"),
  attacks_against: ["attack", (kind) => `to ${kind}attacks against you`],
  damage_taken: ["damage", (kind) => `${kind}damage taken`],
  save: ["roll", (kind) => `to ${kind}saves`],
  check: ["roll", (kind) => `to ${kind}checks`],
  death_save: withAttacks("to death saves"),
  initiative: withAttacks("initiative"),
  healing: withAttacks("to healing"),
  power_dc: withAttacks("to the DC of powers"),
  speed_ft: withAttacks("ft of speed"),
  attacks: withAttacks("attacks with each action"),
};

const ROLL_PHRASES: Readonly<Record<RollKind, readonly [KindOf, Phrase]>> = {
  attack: ["attack", (kind) => `${kind}attacks`],
  attacks_against: ["attack", (kind) => `${kind}attacks against you`],
  save: ["roll", (kind) => `${kind}saves`],
  check: ["roll", (kind) => `${kind}checks`],
  initiative: withAttacks("initiative"),
  death_save: withAttacks("death saves"),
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

function describeBonus({ to, amount }: Modifier & { type: "bonus" }, content: Wording): readonly [KindOf, Phrase] {
  if (to === "attacks" && amount === 1) return withAttacks("+1 attack with each action");
  if (to === "speed_ft" && typeof amount === "number") {
    const tiles = amount / FEET_PER_TILE;
    return withAttacks(`${signed(tiles)} tile${Math.abs(tiles) === 1 ? "" : "s"} of speed`);
  }
  return prefixed(describeAmount(amount, content), STAT_PHRASES[to]);
}

function prefixed(words: string, [of, phrase]: readonly [KindOf, Phrase]): readonly [KindOf, Phrase] {
  return [of, (kind) => `${words} ${phrase(kind)}`];
}

function describeChange(modifier: Modifier, content: Wording): readonly [KindOf, Phrase] {
  switch (modifier.type) {
    case "bonus":
      return describeBonus(modifier, content);
    case "bonus_die":
      return prefixed(`+${formatDice(modifier.dice)}`, STAT_PHRASES[modifier.to]);
    case "advantage":
    case "disadvantage":
      return prefixed(`${capitalised(modifier.type)} on`, ROLL_PHRASES[modifier.on]);
    case "extra_damage":
      return withStrikes(`+${describeGrowing(modifier, content.level, " damage")}`);
    case "critical_damage":
      return withStrikes(`+${describeGrowing(modifier, content.level, " damage on a critical hit")}`);
    case "immune":
    case "weak":
    case "resistant":
      return withAttacks(`${capitalised(modifier.type)} to ${listed(modifier.to)}`, "from");
    case "condition_immunity":
      return withAttacks(`Never ${listed(modifier.to.map((id) => entry(content.conditions, id).name), "or")}`, "by");
    case "flag":
      return withAttacks(FLAG_TEXT[modifier.flag]);
  }
}

/** Whether it is asked about as its owner is attacked. */
function isDefensive(modifier: Modifier): boolean {
  const topic = "on" in modifier ? modifier.on : modifier.type === "bonus" && modifier.to;
  return topic === "ac" || topic === "attacks_against";
}

export function describeModifier(modifier: Modifier, content: Wording): string {
  const [of, phrase] = describeChange(modifier, content);
  const { kind, rest } = splitKind(modifier.when, of);
  const other = isDefensive(modifier) ? "the attacker" : undefined;
  return rest ? `${phrase(kind)} ${describePredicate(rest, content, other)}` : phrase(kind);
}
