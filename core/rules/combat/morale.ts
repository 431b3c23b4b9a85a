/** When foes lose their nerve, and what they do then. */
import { judge } from "../checks.ts";
import { loseConcentration } from "../conditions/concentration.ts";
import { shedConditions } from "../conditions/lifecycle.ts";
import { type Creature, isAlive, isUp } from "../creature.ts";
import { rollTest } from "../d20.ts";
import { whyTooDear } from "../items/prices.ts";
import { type Checked, refuse } from "../refusal.ts";
import { type Battle, creatureIn, type Scene } from "../scene.ts";
import { notices } from "../senses.ts";
import { sheetOf } from "../sheet.ts";
import { tally } from "../tally.ts";
import { combatantOf, fighters } from "./fight.ts";
import { dismissSummons } from "./summons.ts";

const WHEN_BROKEN = {
  lawful_good: "surrender",
  neutral_good: "surrender",
  chaotic_good: "parley",
  lawful_neutral: "surrender",
  neutral: "parley",
  chaotic_neutral: "run",
  lawful_evil: "parley",
  neutral_evil: "run",
  chaotic_evil: "run",
} as const;

export type Alignment = keyof typeof WHEN_BROKEN;
/** Nerve is tested once in a fight. */
export type Nerve = "steady" | "tested" | "routed";

export const ALIGNMENTS = Object.keys(WHEN_BROKEN) as Alignment[];

/** Terms for ending a fight. `fangs` is what the party would gain, or pay if it is below 0. */
export interface Offer {
  readonly from: string;
  readonly fangs: number;
}

const MORALE_DC = 15;
/** Shares of health. */
const SHAKEN_BELOW = 0.35;
const BEAST_RUNS_BELOW = 0.25;
/** A beaten foe offers a fang for every so much XP that it is worth. */
const XP_PER_FANG = 8;

/** Whether a creature has a nature to appeal to, and is free to follow it. */
export function isReasonable({ content }: Pick<Scene, "content">, self: Creature): boolean {
  const { template } = sheetOf(content, self.build);
  return template?.alignment !== undefined && !template.boss && !self.summoned;
}

/** Takes a creature out of the fight alive. */
export function standDown(scene: Scene, self: Creature, how: "surrendered" | "got_away" | "paid_off"): void {
  scene.emit({ type: how, who: self.id });
  loseConcentration(scene, self);
  dismissSummons(scene, self, "all");
  shedConditions(scene, self);
  self.side = "neutral";
}

export function breakNerve(scene: Scene, self: Creature): void {
  const { fight } = scene;
  const { template } = sheetOf(scene.content, self.build);
  const combatant = fight && combatantOf(fight, self);
  if (!combatant || !template || template.boss || !isUp(self) || self.side === "neutral") return;
  const response = template.alignment ? WHEN_BROKEN[template.alignment] : "run";
  if (response === "run") {
    combatant.nerve = "routed";
    scene.emit({ type: "routed", who: self.id });
  } else if (response === "surrender") standDown(scene, self, "surrendered");
  else {
    combatant.nerve = "tested";
    fight.offer = { from: self.id, fangs: Math.ceil(template.xp_award / XP_PER_FANG) };
    scene.emit({ type: "truce_offered", who: self.id, fangs: fight.offer.fangs });
  }
}

/** At the start of its turn, a badly hurt beast runs. Anyone who can reason rolls, once hurt or half their side is out. */
export function testMorale(battle: Battle, self: Creature): void {
  const { template, maxHp } = sheetOf(battle.content, self.build);
  const combatant = combatantOf(battle.fight, self);
  if (!template || combatant?.nerve !== "steady" || self.summoned) return;
  if (!template.alignment) {
    if (template.behavior === "wild_animal" && self.hp < maxHp * BEAST_RUNS_BELOW) breakNerve(battle, self);
    return;
  }
  const band = fighters(battle).filter(({ group, summoned }) => group === self.group && !summoned);
  const left = band.filter((member) => isUp(member) && member.side === self.side);
  const isLed = left.some(({ build }) => sheetOf(battle.content, build).template?.boss);
  if (isLed || self.hp >= maxHp * SHAKEN_BELOW && 2 * left.length > band.length) return;
  combatant.nerve = "tested";
  const bonus = tally([{ label: "Morale", value: template.morale }]);
  const roll = rollTest(battle.roll, { bonus, boons: [], edge: { advantage: [], disadvantage: [] }, mode: "normal" });
  if (!judge(battle, self, "morale check", roll, MORALE_DC)) breakNerve(battle, self);
}

/** Whoever offers terms holds back until they are answered, and so does the whole group of one who asks a toll. */
export function isAwaitingAnswer(battle: Battle, self: Creature): boolean {
  const { offer } = battle.fight;
  if (!offer) return false;
  return offer.from === self.id || offer.fangs < 0 && creatureIn(battle, offer.from)?.group === self.group;
}

function standingHostiles(battle: Battle): Creature[] {
  return fighters(battle).filter((foe) => foe.side === "hostile" && isUp(foe));
}

/** It ends the fight only if nobody else is in it. */
function payToll(battle: Battle, group: string, fangs: number): void {
  battle.fight.toll = { group, fangs };
  for (const foe of standingHostiles(battle)) {
    if (foe.group === group && !foe.summoned) standDown(battle, foe, "paid_off");
  }
  if (standingHostiles(battle).length === 0) battle.fight.ended = "truce";
}

/** A toll buys off the speaker's whole group. On other terms, those of it who can be reasoned with give up. */
export function checkAcceptTruce(battle: Battle, purse: { fangs: number }): Checked {
  const { fight } = battle;
  const { offer } = fight;
  const speaker = fighters(battle).find(({ id, side }) => id === offer?.from && side === "hostile");
  const isHeard = speaker && isUp(speaker) &&
    fighters(battle).some((one) => one.side === "party" && isAlive(one) && notices(battle, one, speaker));
  if (!offer || !isHeard) return refuse("Nobody is offering terms.");
  const tooDear = whyTooDear(-offer.fangs, purse.fangs, "They want");
  if (tooDear) return tooDear;
  return () => {
    purse.fangs += offer.fangs;
    fight.offer = null;
    if (offer.fangs < 0) return payToll(battle, speaker.group, -offer.fangs);
    for (const foe of standingHostiles(battle)) {
      if (foe.group === speaker.group && isReasonable(battle, foe)) standDown(battle, foe, "surrendered");
    }
  };
}
