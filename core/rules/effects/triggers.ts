import { distance } from "../../math/grid.ts";
import { combatantOf } from "../combat/fight.ts";
import { canReact } from "../combat/reactions.ts";
import { areAllies, type Creature, isAlive, isUp } from "../creature.ts";
import { type Battle, canSee, creatureIn, isBattle, type Scene, SIGHT_RADIUS } from "../scene.ts";
import { notices, standingFoes } from "../senses.ts";
import { castingAt, resolve } from "./casting.ts";
import { traitsOf, watchfulOn } from "./influences.ts";
import type { Sourced } from "./layer.ts";
import { holds, type Moment } from "./predicate.ts";
import type { Occasion, Trigger } from "./trait.ts";

/** Triggers set off by triggers go this deep, and one deed sets off this many, so no pack can make them endless. */
const MAX_DEPTH = 4;
const MAX_CHAIN = 100;

const chain = { depth: 0, length: 0 };

type Circumstances = Pick<Moment, "target" | "attack" | "mode" | "damageType">;

function targetsOf(battle: Battle, self: Creature, trigger: Trigger, other: Creature | undefined): Creature[] {
  const near = ({ at }: Creature) =>
    distance(self.at, at) <= (trigger.radius ?? SIGHT_RADIUS) && canSee(battle.board, self.at, at);
  switch (trigger.target) {
    case "other":
      return [other ?? self];
    case "self":
      return [self];
    case "allies":
      return battle.creatures.filter((ally) => areAllies(self, ally) && isAlive(ally) && near(ally));
    case "foes":
      return standingFoes(battle, self).filter(near);
    case "nearest_foe":
      return standingFoes(battle, self).filter((foe) => near(foe) && notices(battle, self, foe))
        .sort((a, b) => distance(self.at, a.at) - distance(self.at, b.at)).slice(0, 1);
  }
}

/** Whatever only ends or ticks a condition goes without saying. */
function isWorthTelling({ effects, reaction }: Trigger): boolean {
  return reaction || effects.some(({ type }) => type !== "cure");
}

function markOf(from: Sourced, trigger: Trigger): string {
  return `${from.name}/${from.triggers.indexOf(trigger)}`;
}

function periodOf({ fight }: Battle, { once_per }: Trigger): number | undefined {
  return once_per && { turn: fight.turns, round: fight.round, fight: 0 }[once_per];
}

/** Those whom a trigger would strike if its occasion came now. There are none unless it is ready. */
export function wouldStrike(
  battle: Battle,
  self: Creature,
  from: Sourced,
  trigger: Trigger,
  facts: Circumstances,
): Creature[] {
  const combatant = combatantOf(battle.fight, self);
  if (!combatant || trigger.once_per && combatant.marks[markOf(from, trigger)] === periodOf(battle, trigger)) return [];
  if (trigger.reaction && !canReact(battle, self, from.name)) return [];
  if (!holds(trigger.when, { scene: battle, self, ...facts }, from.source)) return [];
  return targetsOf(battle, self, trigger, facts.target);
}

function fireOne(battle: Battle, self: Creature, from: Sourced, trigger: Trigger, facts: Circumstances): void {
  const targets = wouldStrike(battle, self, from, trigger, facts);
  if (!targets[0]) return;

  const combatant = combatantOf(battle.fight, self)!;
  const period = periodOf(battle, trigger);
  if (period !== undefined) combatant.marks[markOf(from, trigger)] = period;
  if (trigger.reaction) combatant.reaction = false;
  if (isWorthTelling(trigger)) {
    battle.emit({ type: "triggered", who: self.id, trait: from.name, reaction: trigger.reaction });
  }
  const by = from.source === undefined ? self : creatureIn(battle, from.source);
  if (chain.depth++ === 0) chain.length = 0;
  chain.length++;
  try {
    resolve(trigger.effects, castingAt(battle, self, from.name, targets[0], by), targets);
  } finally {
    chain.depth--;
  }
}

/** Sets off every trigger on a creature that waits for this. They work only in a fight. */
export function fire(scene: Scene, self: Creature, occasion: Occasion, facts: Circumstances = {}): void {
  if (!isBattle(scene)) return;
  for (const influence of watchfulOn(scene, self)) {
    for (const trigger of influence.triggers) {
      if (trigger.on !== occasion || !isUp(self) && occasion !== "died") continue;
      if (chain.depth === MAX_DEPTH || chain.depth > 0 && chain.length >= MAX_CHAIN) return;
      fireOne(scene, self, influence, trigger, facts);
    }
  }
}

/** The same, for each ally who can see a creature. */
export function fireForAllies(scene: Scene, friend: Creature, occasion: Occasion, facts: Circumstances): void {
  for (const ally of scene.creatures) {
    if (!areAllies(friend, ally)) continue;
    const waits = traitsOf(scene.content, ally).some(({ triggers }) => triggers.some(({ on }) => on === occasion));
    if (waits && canSee(scene.board, ally.at, friend.at)) fire(scene, ally, occasion, facts);
  }
}
