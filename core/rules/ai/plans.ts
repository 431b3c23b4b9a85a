/** The things that a creature could do this turn, each with where to do it from and what it is worth. */
import { distance, type Point } from "../../math/grid.ts";
import { type Action, type Deed, whyNoItem, whyNotAttack, whyNotUse } from "../combat/actions.ts";
import { worthOf } from "../combat/attack_odds.ts";
import { areFoes, type Creature } from "../creature.ts";
import { worthOfEffects } from "../effects/casting.ts";
import { includesEffect } from "../effects/effect.ts";
import type { Consumable } from "../items/item.ts";
import { type Aim, rangeOf } from "../powers/aim.ts";
import type { PowerDef, Use } from "../powers/power.ts";
import { aimDeed } from "../powers/use_power.ts";
import { isRefusal } from "../refusal.ts";
import { type Attack, sheetOf } from "../sheet.ts";
import type { Stand, Survey } from "./survey.ts";

/** Beyond this many tiles, whoever can shoot does so rather than close in. */
const SHOOT_BEYOND = 4;
/** In hit points: what spending an MP, or one of a limited number of uses, has to be worth. */
const THRIFT = { perMp: 0.6, use: 0.5 };

export interface Plan {
  readonly path: readonly Point[];
  readonly action: Action;
  /** In hit points, net of what it spends and risks. It is worked out only if there is another plan to compare. */
  readonly worth: () => number;
}

export interface Assault {
  /** A power that takes no action. */
  readonly opener?: Plan;
  readonly blow?: Plan;
}

export type Purpose = "harm" | "heal" | "aid";

export function bestOf(plans: readonly (Plan | undefined)[]): Plan | undefined {
  let best: Plan | undefined;
  for (const plan of plans) if (plan && (!best || plan.worth() > best.worth())) best = plan;
  return best;
}

export function scaled(plan: Plan | undefined, factor: () => number): Plan | undefined {
  return plan && { path: plan.path, action: plan.action, worth: once(() => plan.worth() * factor()) };
}

function once(compute: () => number): () => number {
  let value: number | undefined;
  return () => value ??= compute();
}

const purposes = new WeakMap<Use, Purpose>();

export function purposeOf(use: Use): Purpose {
  let purpose = purposes.get(use);
  if (!purpose) purposes.set(use, purpose = judgePurpose(use));
  return purpose;
}

function judgePurpose({ target, area, effects }: Use): Purpose {
  const atFoes = target === "foe" || target === "all_foes" || target === "fixture";
  if (atFoes || area && area.affects !== "allies" || includesEffect(effects, "zone")) return "harm";
  return (["heal", "cure", "stabilise"] as const).some((type) => includesEffect(effects, type)) ? "heal" : "aid";
}

function planOneAttack(survey: Survey, attack: Attack, target: Creature): Plan | undefined {
  const stand = attack.tags.includes("ranged")
    ? survey.standFor(target.at, attack.range, "apart") ?? survey.standFor(target.at, attack.longRange, "close")
    : survey.standFor(target.at, attack.range, "close");
  if (!stand) return undefined;
  const worth = once(() => worthOf(survey.battleAt(stand), stand.self, attack, target) - stand.risk);
  if (stand.risk > 0 && worth() < 0) return undefined;
  return { path: stand.path, action: { type: "attack", attack: attack.id, target: target.id }, worth };
}

/** Throwing a weapon away is left to the player. */
function readyAttacks({ battle, self }: Survey): Attack[] {
  return sheetOf(battle.content, self.build).attacks
    .filter((attack) => !attack.throws && !whyNotAttack(battle, self, attack));
}

function planAttack(survey: Survey, attacks: readonly Attack[], target: Creature): Plan | undefined {
  const { self, temperament } = survey;
  const bestWith = (ranged: boolean) =>
    bestOf(
      attacks.map((attack) =>
        attack.tags.includes("ranged") === ranged ? planOneAttack(survey, attack, target) : undefined
      ),
    );
  const gap = distance(self.at, target.at);
  if (temperament.shy && gap <= 1) return bestOf([bestWith(true), bestWith(false)]);
  const shoots = temperament.shy === true || gap > SHOOT_BEYOND;
  return bestWith(shoots) ?? bestWith(!shoots);
}

/** Where a use must be made from to take in one creature, and what it is then aimed at. */
function aimFor(survey: Survey, use: Use, subject: Creature): { stand: Stand; aim: Aim } | undefined {
  const { battle, self, temperament } = survey;
  const isSelf = subject.id === self.id;
  const needsFoe = use.target.endsWith("ally") ? false : use.target === "foe" ? true : areFoes(self, subject);
  if (needsFoe !== areFoes(self, subject) || use.target === "fixture") return undefined;
  const aim = use.target === "tile" ? { at: { x: subject.at.x, y: subject.at.y } } : { target: subject.id };
  if (isSelf || use.target === "self" && !use.area) return { stand: survey.here, aim };
  const range = use.target === "self" && use.area ? use.area.size : rangeOf(battle, self, use);
  const stand = survey.standFor(subject.at, range, temperament.shy && range > 2 ? "apart" : "close");
  return stand && { stand, aim };
}

function planUse(
  survey: Survey,
  deed: Deed,
  use: PowerDef | Consumable,
  subject: Creature,
  price: number,
): Plan | undefined {
  const way = aimFor(survey, use, subject);
  if (!way) return undefined;
  const { stand, aim } = way;
  const { self, path, risk } = stand;
  // The creature is weighed where it would stand, so that it keeps out of its own blast.
  const aimed = aimDeed(survey.battleAt(stand), self, use, aim);
  if (isRefusal(aimed)) return undefined;
  const worth = worthOfEffects(use.effects, aimed.casting, aimed.targets) - price - risk;
  return worth > 0 ? { path, action: { ...deed, ...aim }, worth: () => worth } : undefined;
}

/** A power is never used if it would drop another that is being kept up. */
export function isReady({ battle, self }: Survey, power: PowerDef): boolean {
  return !whyNotUse(battle, self, power) && !(power.concentration && self.concentrating);
}

/** The power must be ready. There is no plan unless it would do some good. */
export function planPower(survey: Survey, power: PowerDef, subject: Creature): Plan | undefined {
  const price = THRIFT.perMp * power.mp + (power.uses ? THRIFT.use : 0);
  return planUse(survey, { type: "power", power: power.id }, power, subject, price);
}

export function planItem(survey: Survey, item: Consumable, subject: Creature): Plan | undefined {
  if (whyNoItem(survey.battle, survey.self)) return undefined;
  return planUse(survey, { type: "use_item", item: item.id }, item, subject, THRIFT.use);
}

function assault(
  survey: Survey,
  foes: readonly Creature[],
  attacks: readonly Attack[],
  powers: readonly PowerDef[],
): Assault {
  const { battle, self, temperament } = survey;
  const against = (foe: Creature, plan: Plan | undefined) =>
    scaled(plan, () => temperament.appetite(battle, self, foe));
  const bestPower = (foe: Creature, action: boolean) =>
    bestOf(powers.map((power) => (power.cost === "action") === action ? planPower(survey, power, foe) : undefined));
  const blows = foes.map((foe) => against(foe, bestOf([planAttack(survey, attacks, foe), bestPower(foe, true)])));
  const blow = bestOf(blows);
  const marked = blow ? [foes[blows.indexOf(blow)]!] : foes;
  return { opener: bestOf(marked.map((foe) => against(foe, bestPower(foe, false)))), blow };
}

/**
 * The best way to hurt one of some foes, as its temperament sees them. What takes no action comes first, since it may
 * improve what does, and goes to the same foe. Whoever is pinned leaves its place only if it can strike none from there.
 */
export function planAssault(survey: Survey, foes: readonly Creature[], powers: readonly PowerDef[]): Assault {
  const attacks = readyAttacks(survey);
  if (attacks.length + powers.length === 0) return {};
  const mayWalk = !survey.rooted && foes.some(({ at }) => distance(survey.self.at, at) > 1);
  if (!mayWalk || !survey.isPinned) return assault(survey, foes, attacks, powers);
  survey.rooted = true;
  const fromHere = assault(survey, foes, attacks, powers);
  survey.rooted = false;
  return fromHere.blow ?? fromHere.opener ? fromHere : assault(survey, foes, attacks, powers);
}
