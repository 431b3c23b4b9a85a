/** Where to look for each part of the effect vocabulary, and what counts as having seen it. */
import { entry } from "../../../core/math/table.ts";
import type { RulesContent } from "../../../core/rules/content.ts";
import type { Effect } from "../../../core/rules/effects/effect.ts";
import type { Flag, Modifier, Stat } from "../../../core/rules/effects/modifier.ts";
import type { Predicate, Who } from "../../../core/rules/effects/predicate.ts";
import type { Occasion, Trigger } from "../../../core/rules/effects/trait.ts";
import type { RulesEvent } from "../../../core/rules/events.ts";
import type { PowerDef } from "../../../core/rules/powers/power.ts";
import { dice } from "../../support/arena.ts";
import * as drill from "./drills.ts";

/** The drills to try, given the powers that the hero has. */
export type Gauntlet = (powers: readonly PowerDef[]) => readonly drill.Drill[];

/** Two hands, two natural weapons and a throw. */
const MOST_ATTACKS = 5;
const STRIKES = Array.from({ length: MOST_ATTACKS }, (_, place) => drill.strike(place));

export function only(...drills: drill.Drill[]): Gauntlet {
  return () => drills;
}

export const strikes: Gauntlet = only(...STRIKES);
const casts: Gauntlet = (powers) => powers.map(drill.usePower);
const attacks: Gauntlet = (powers) => [...STRIKES, ...casts(powers)];
/** A scratch that anyone survives, and a blow that gets through most defences. */
const blows = only(drill.beHit(1), drill.beHit(6));
const waiting = only(drill.wait);
const running = only(drill.runAway);

const BY_STAT: Readonly<Record<Stat, Gauntlet>> = {
  attack: attacks,
  damage: attacks,
  crit_range: attacks,
  attacks: strikes,
  initiative: waiting,
  death_save: only(drill.bleedOut),
  save: only(drill.makeSaves),
  check: only(drill.makeChecks),
  ac: blows,
  attacks_against: blows,
  damage_taken: blows,
  speed_ft: running,
  healing: (powers) => [drill.drinkTwice, ...casts(powers)],
  power_dc: attacks,
};

const BY_FLAG: Readonly<Record<Flag, Gauntlet>> = {
  no_actions: waiting,
  no_bonus_action: only(drill.drinkTwice),
  no_reactions: only(drill.letRivalGo),
  no_movement: running,
  half_speed: running,
  elusive: running,
  sure_footed: running,
  helpless: blows,
  unseen: attacks,
  immovable: only(drill.suffer({ type: "push", tiles: 1 })),
  evasion: only(drill.makeSaves),
  no_craft: casts,
};

export const BY_OCCASION: Readonly<Record<Occasion, Gauntlet>> = {
  fight_start: waiting,
  turn_start: waiting,
  turn_end: waiting,
  attack: attacks,
  hit: attacks,
  miss: attacks,
  kill: (powers) => attacks(powers).map(drill.finishWith),
  attacked: blows,
  hit_by: blows,
  damaged: () => [...blows([]), drill.suffer({ type: "damage", dice: dice("1d4"), damage_type: "force" })],
  missed_by: only(drill.beMissed),
  ally_hit: only(drill.seeMateHit),
  felled: only(drill.beFelled),
  died: only(drill.die),
};

/** The d20s of one attempt, in order. The last repeats. */
export type Luck = readonly number[];

/** All average, all high, a miss and then average, and all low. */
export const USUAL_LUCKS: readonly Luck[] = [[10], [19], [1, 10], [2]];
const CRITICAL_LUCKS: readonly Luck[] = [[20], [19], [18], [17], [16], [15]];

/** A modifier shows in a roll however the dice fall, unless it is about critical hits. */
export function lucksFor(modifier: Modifier): readonly Luck[] {
  const isCritical = modifier.type === "critical_damage" || modifier.type === "bonus" && modifier.to === "crit_range";
  return isCritical ? CRITICAL_LUCKS : [[10]];
}

export function gauntletFor(modifier: Modifier): Gauntlet {
  switch (modifier.type) {
    case "bonus":
    case "bonus_die":
      return BY_STAT[modifier.to];
    case "advantage":
    case "disadvantage":
      return BY_STAT[modifier.on];
    case "extra_damage":
    case "critical_damage":
      return attacks;
    case "immune":
    case "weak":
    case "resistant":
      return blows;
    case "condition_immunity":
      return () =>
        modifier.to.map((condition) => drill.suffer({ type: "condition", condition, until: "their_turn_end" }));
    case "flag":
      return BY_FLAG[modifier.flag];
  }
}

/** What must be so before a modifier can show, over what it asks for itself. */
export function groundsForModifier(modifier: Modifier): Predicate | undefined {
  if (modifier.type === "immune" || modifier.type === "weak" || modifier.type === "resistant") {
    return { test: "any", of: modifier.to.map((type) => ({ test: "damage_is", type })) };
  }
  return modifier.type === "flag" && modifier.flag === "unseen" ? { test: "attack_is", tag: "ranged" } : undefined;
}

/** What follows a kill needs another foe to fall on. */
export function groundsForTrigger({ on, target }: Trigger): Predicate | undefined {
  const needsFoe = on === "kill" && (target === "foes" || target === "nearest_foe");
  return needsFoe ? { test: "foes_near", who: "self", tiles: 1, count: 1 } : undefined;
}

/** What must be so before an effect can show, on whomever it falls. */
export function groundsForEffect(effect: Effect, who: Who): Predicate | undefined {
  switch (effect.type) {
    case "cure":
      return { test: "any", of: effect.conditions.map((condition) => ({ test: "has_condition", who, condition })) };
    case "restore_mp":
      return { test: "mp_below", who, percent: 100 };
    case "stabilise":
      return { test: "dying", who };
    case "strike":
      return effect.using && { test: "attack_is", tag: effect.using };
    default:
      return undefined;
  }
}

/** Whether an event is one that an effect would cause, and amounts to something. */
export function isSignOf(content: RulesContent, effect: Effect, event: RulesEvent): boolean {
  const nameOf = (condition: string) => entry(content.conditions, condition).name;
  switch (effect.type) {
    case "damage":
      return event.type === "damaged" && event.damageType === effect.damage_type && event.amount > 0;
    case "heal":
      return event.type === "healed" && event.amount > 0;
    case "temp_hp":
      return event.type === "shielded" && event.amount > 0;
    case "restore_mp":
      return event.type === "mp_changed" && event.amount > 0;
    case "drain_mp":
      return event.type === "mp_changed" && event.amount < 0;
    case "stabilise":
      return event.type === "stabilised";
    case "condition":
      return event.type === "condition_gained" && event.condition === nameOf(effect.condition);
    case "cure":
      return event.type === "condition_lost" && effect.conditions.map(nameOf).includes(event.condition);
    case "break_nerve":
      return event.type === "routed" || event.type === "surrendered" || event.type === "truce_offered";
    case "push":
    case "pull":
    case "leap":
      return event.type === "thrown_about" && (event.from.x !== event.to.x || event.from.y !== event.to.y);
    case "gain":
      return event.type === "gained";
    case "attack":
    case "strike":
      return event.type === "attacked";
    case "save":
    case "check":
    case "contest":
    case "flee":
      return event.type === "tested";
    case "summon":
      return event.type === "summoned";
    case "zone":
      return event.type === "zone_laid";
    case "scenery":
      return event.type === "scenery_changed";
  }
}
