/** Short scripts to play on a stage. All that the hero does goes through `checkAction`; its foes need not ask. */
import { ABILITIES } from "../../../core/rules/abilities.ts";
import { rollCheck } from "../../../core/rules/checks.ts";
import { type Action, checkAction } from "../../../core/rules/combat/actions.ts";
import { resolveAttack } from "../../../core/rules/combat/attack.ts";
import { fall, kill } from "../../../core/rules/combat/dying.ts";
import { activeCreature } from "../../../core/rules/combat/fight.ts";
import { endTurn, outcomeOf } from "../../../core/rules/combat/turns.ts";
import { type Creature, isUp } from "../../../core/rules/creature.ts";
import { DAMAGE_TYPES } from "../../../core/rules/damage_types.ts";
import { castingAt, resolve } from "../../../core/rules/effects/casting.ts";
import { type Effect, includesEffect } from "../../../core/rules/effects/effect.ts";
import type { Consumable } from "../../../core/rules/items/item.ts";
import type { Aim } from "../../../core/rules/powers/aim.ts";
import type { PowerDef, Use } from "../../../core/rules/powers/power.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import { type AttackTag, sheetOf } from "../../../core/rules/sheet.ts";
import { SKILLS } from "../../../core/rules/skills.ts";
import { shunned, sought } from "./needs.ts";
import { suitsWay } from "./outfit.ts";
import { PLAIN } from "./props.ts";
import type { Stage } from "./stage.ts";

export type Drill = (stage: Stage) => void;

/** A bonus to hit that settles any attack but a 1 or a 20. */
const SURE = 50;
/** Bounds the drills that go on until they are refused. */
const MOST_REPEATS = 60;

function attempt({ battle }: Stage, who: Creature, action: Action): boolean {
  if (activeCreature(battle) !== who || !isUp(who)) return false;
  const checked = checkAction(battle, action);
  if (isRefusal(checked)) return false;
  checked();
  return true;
}

function repeat(step: () => boolean): void {
  for (let count = 0; count < MOST_REPEATS && step(); count++);
}

function passTo({ battle }: Stage, who: Creature): void {
  for (let passes = battle.fight.order.length; passes > 0 && !outcomeOf(battle); passes--) {
    endTurn(battle);
    if (activeCreature(battle) === who) return;
  }
}

function walkOff(stage: Stage, who: Creature, dx: number): void {
  repeat(() => attempt(stage, who, { type: "walk", path: [{ x: who.at.x + dx, y: who.at.y }] }));
}

function aimsFor({ battle, rival, mate }: Stage, { target, area, fixtures, effects }: Use): Aim[] {
  if (target === "tile") {
    const { x, y } = (area?.affects === "allies" ? mate : rival).at;
    // Whoever is at the very middle of a sphere has no direction to be moved in.
    const moves = area?.shape === "sphere" && (includesEffect(effects, "push") || includesEffect(effects, "pull"));
    return [{ at: { x, y: moves ? y + 1 : y } }];
  }
  if (target !== "fixture") return [{ target: rival.id }, { target: mate.id }, {}];
  const at = { x: 1, y: 0 };
  battle.setFixture(at, fixtures[0]);
  return [{ at }];
}

export function usePower(power: PowerDef): Drill {
  return (stage) =>
    aimsFor(stage, power).some((aim) => attempt(stage, stage.self, { type: "power", power: power.id, ...aim }));
}

export function useItem(item: Consumable): Drill {
  return (stage) => {
    stage.self.bag.push({ item: item.id, count: 1 });
    aimsFor(stage, item).some((aim) => attempt(stage, stage.self, { type: "use_item", item: item.id, ...aim }));
  };
}

/** The hero strikes as often as it may, with the attack at some place among those that suit the scene. */
export function strike(place: number): Drill {
  return (stage) => {
    const { battle, self, rival, way } = stage;
    const attack = sheetOf(battle.content, self.build).attacks.filter((attack) => suitsWay(way, attack))[place];
    if (!attack) return;
    if (attack.tags.includes("off_hand")) battle.fight.turn.attacked = true;
    repeat(() => attempt(stage, self, { type: "attack", attack: attack.id, target: rival.id }));
  };
}

export function finishWith(drill: Drill): Drill {
  return (stage) => {
    stage.rival.hp = 1;
    drill(stage);
  };
}

/** On its own turn, the rival makes an attack of the kind that the scene asks for. */
function assail(stage: Stage, victim: Creature, toHit: number, damage: number): void {
  const { battle, rival, way } = stage;
  passTo(stage, rival);
  const tags = sought(way, "attack_is").map(({ tag }) => tag);
  for (const group of [["melee", "ranged"], ["weapon", "natural", "power"]] satisfies AttackTag[][]) {
    const allowed = group.filter((tag) => shunned(way, "attack_is").every((atom) => atom.tag !== tag));
    if (!group.some((tag) => tags.includes(tag))) tags.push(...allowed.slice(0, 1));
  }
  const usual = sheetOf(battle.content, rival.build).attacks[0]!;
  resolveAttack(battle, rival, {
    ...usual,
    tags,
    type: DAMAGE_TYPES.find((type) => suitsWay(way, { tags, type })) ?? usual.type,
    toHit: [{ label: "Script", value: toHit }],
    dice: { count: 0, sides: 1, bonus: 0 },
    damageBonus: [{ label: "Script", value: damage }],
    range: SURE,
    longRange: SURE,
  }, victim);
}

export function beHit(damage: number): Drill {
  return (stage) => assail(stage, stage.self, SURE, damage);
}

export function beMissed(stage: Stage): void {
  assail(stage, stage.self, -SURE, 1);
}

export function seeMateHit(stage: Stage): void {
  assail(stage, stage.mate, SURE, 1);
}

/** Just short of massive damage. */
export function beFelled(stage: Stage): void {
  const { battle, self } = stage;
  [self.hp, self.tempHp] = [1, 0];
  assail(stage, self, SURE, sheetOf(battle.content, self.build).maxHp);
}

export function die({ battle, self }: Stage): void {
  kill(battle, self);
}

export function bleedOut(stage: Stage): void {
  stage.self.hp = 0;
  fall(stage.battle, stage.self);
  wait(stage);
}

export function suffer(...effects: Effect[]): Drill {
  return ({ battle, self, rival }) => resolve(effects, castingAt(battle, rival, "Script", self), [self]);
}

/** Every save is passed, and still costs half of a little damage. */
export const makeSaves: Drill = suffer(...ABILITIES.map((ability): Effect => {
  const dice = { count: 0, sides: 1, bonus: 0 };
  return { type: "save", ability, dc: 1, half: true, effects: [{ type: "damage", dice, damage_type: "force" }] };
}));

export function makeChecks({ battle, self }: Stage): void {
  for (const what of [...SKILLS, ...ABILITIES]) rollCheck(battle, self, what, 10);
}

/** The second draught takes the action, and so does the first for someone who has no bonus action. */
export function drinkTwice(stage: Stage): void {
  stage.self.bag.push({ item: PLAIN, count: 2 });
  repeat(() => attempt(stage, stage.self, { type: "use_item", item: PLAIN, target: stage.mate.id }));
}

/** It dashes west, out of the rival's reach and into slow ground. */
export function runAway(stage: Stage): void {
  attempt(stage, stage.self, { type: "dash" });
  walkOff(stage, stage.self, -1);
}

export function letRivalGo(stage: Stage): void {
  passTo(stage, stage.rival);
  walkOff(stage, stage.rival, 1);
}

export function wait(stage: Stage): void {
  passTo(stage, stage.self);
}
