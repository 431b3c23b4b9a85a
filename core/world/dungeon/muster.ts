/** Who makes up a fight. */
import { sum } from "../../math/dice.ts";
import type { Costs, RosterDef } from "./content.ts";
import type { Luck } from "./luck.ts";

export interface Foe {
  readonly template: string;
  readonly xp: number;
  /** The tiles each way to leave for it. */
  readonly span: number;
}

/** The first leads. */
export type Band = readonly Foe[];

/** Numbers tell for more than their XP, and many a boss calls up help of its own. */
const MOST_FOES = { plain: 6, withBoss: 4 };
/** A boss worth less of the last fight than this would not be the heart of it. The lesser will do for want of better. */
const LEAST_BOSS_SHARES = [0.55, 0.45, 0.28];
/** The shares of a budget that a band's leader may take, and the least that is worth a turn in the fight. */
const LEADER_SHARE = { least: 0.2, most: 0.7 };
const LEAST_FOLLOWER_SHARE = 0.06;
const BOSS_SPAN = 3;

export function xpOf(band: Band): number {
  return sum(band.map(({ xp }) => xp));
}

function listed(costs: Costs, span: number): Foe[] {
  return Object.entries(costs).map(([template, xp]) => ({ template, xp, span }));
}

function troopsOf({ foes, brutes }: RosterDef, areNimble: boolean): Foe[] {
  return [...listed(foes, 1), ...areNimble ? [] : listed(brutes, 2)].sort((a, b) => a.xp - b.xp);
}

/** One of those who cost from `least` to `most`, or failing that the dearest who costs less. */
function recruit(luck: Luck, troops: readonly Foe[], least: number, most: number): Foe | undefined {
  const affordable = troops.filter(({ xp }) => xp <= most);
  return luck.pick(affordable.filter(({ xp }) => xp >= least)) ?? affordable.at(-1);
}

/** Spends what a leader leaves of a budget, on followers who come in twos and threes. */
function follow(luck: Luck, troops: readonly Foe[], leader: Foe, budget: number, most: number): Band {
  const band = [leader];
  let left = budget - leader.xp;
  while (band.length < most) {
    const least = Math.max(left / (most - band.length), LEAST_FOLLOWER_SHARE * budget);
    const foe = recruit(luck, troops, least, Math.min(left, leader.xp));
    if (!foe || foe.xp < LEAST_FOLLOWER_SHARE * budget / 2) break;
    for (let more = luck.whole(2, 3); more > 0 && foe.xp <= left && band.length < most; more--) {
      band.push(foe);
      left -= foe.xp;
    }
  }
  return band;
}

/** A band that is to walk a beat has nobody too big for a doorway. */
export function musterBand(luck: Luck, roster: RosterDef, budget: number, walksBeat: boolean): Band {
  const troops = troopsOf(roster, walksBeat);
  const leader = recruit(luck, troops, LEADER_SHARE.least * budget, LEADER_SHARE.most * budget) ?? troops[0];
  return leader ? follow(luck, troops, leader, budget, MOST_FOES.plain) : [];
}

/** Nothing, if the roster has no boss to suit the budget. */
export function musterBoss(luck: Luck, roster: RosterDef, budget: number): Band | undefined {
  const bosses = listed(roster.bosses, BOSS_SPAN).filter(({ xp }) => xp <= budget);
  const fitting = LEAST_BOSS_SHARES.map((share) => bosses.filter(({ xp }) => xp >= share * budget));
  const boss = luck.pick(fitting.find((some) => some.length > 0) ?? []);
  return boss && follow(luck, troopsOf(roster, false), boss, budget, MOST_FOES.withBoss);
}
