/** Who makes up a fight. */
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

const MOST_FOES = 6;
/** A boss worth less of the last fight than this would not be the heart of it. */
const LEAST_BOSS_SHARE = 0.3;
/** The shares of a budget that a band's leader may take, and the least that is worth a turn in the fight. */
const LEADER_SHARE = { least: 0.2, most: 0.7 };
const LEAST_FOLLOWER_SHARE = 0.06;
const BOSS_SPAN = 3;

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
function follow(luck: Luck, troops: readonly Foe[], leader: Foe, budget: number): Band {
  const band = [leader];
  let left = budget - leader.xp;
  while (band.length < MOST_FOES) {
    const least = Math.max(left / (MOST_FOES - band.length), LEAST_FOLLOWER_SHARE * budget);
    const foe = recruit(luck, troops, least, Math.min(left, leader.xp));
    if (!foe || foe.xp < LEAST_FOLLOWER_SHARE * budget / 2) break;
    for (let more = luck.whole(2, 3); more > 0 && foe.xp <= left && band.length < MOST_FOES; more--) {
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
  return leader ? follow(luck, troops, leader, budget) : [];
}

/** Nothing, if the roster has no boss to suit the budget. */
export function musterBoss(luck: Luck, roster: RosterDef, budget: number): Band | undefined {
  const boss = luck.pick(
    listed(roster.bosses, BOSS_SPAN).filter(({ xp }) => xp <= budget && xp >= LEAST_BOSS_SHARE * budget),
  );
  return boss && follow(luck, troopsOf(roster, false), boss, budget);
}
