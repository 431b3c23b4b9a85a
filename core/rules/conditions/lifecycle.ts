/** How conditions begin, count down and end. */
import { distance } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { rollSave } from "../checks.ts";
import { type Creature, isUp } from "../creature.ts";
import { isAble } from "../effects/influences.ts";
import { gather } from "../effects/modifier.ts";
import type { Setting } from "../effects/predicate.ts";
import { type Battle, creatureIn, type Scene } from "../scene.ts";
import { sheetOf } from "../sheet.ts";
import { SIZE_RULES } from "../size.ts";
import { loseConcentration } from "./concentration.ts";
import type { ActiveCondition, ConditionDef, Until } from "./condition.ts";

export interface Cause extends Pick<ActiveCondition, "source" | "dc" | "bound"> {
  readonly turns?: number;
  readonly until: Until;
}

export function isImmuneTo(scene: Setting, self: Creature, id: string): boolean {
  return gather(
    { scene, self },
    (modifier) => modifier.type === "condition_immunity" && modifier.to.includes(id) || undefined,
  ).length > 0;
}

function tell(scene: Scene, type: `condition_${"gained" | "lost" | "shrugged"}`, self: Creature, id: string): void {
  const { name, kind } = entry(scene.content.conditions, id);
  scene.emit({ type, who: self.id, condition: name, harmful: kind === "affliction" });
}

/** An affliction does if the action is still to come, unless it works as a turn begins and so has missed this one. */
function spoilsTurn({ fight }: Scene, { kind, triggers }: ConditionDef): boolean {
  return kind === "affliction" && (fight?.turn.actions ?? 0) > 0 && !triggers.some(({ on }) => on === "turn_start");
}

/** A condition that its bearer already has starts afresh. */
export function afflict(scene: Scene, self: Creature, id: string, { until, turns, ...cause }: Cause): void {
  if (!isUp(self)) return;
  if (isImmuneTo(scene, self, id)) return tell(scene, "condition_shrugged", self, id);
  const active = scene.fight && scene.fight.turns > 0 ? scene.fight.order[scene.fight.current]?.id : undefined;
  const timer = until === "their_turn_end" ? self.id : until === "this_turn_end" && active || cause.source;
  const edge = until === "your_turn_start" ? "start" : "end";
  const def = entry(scene.content.conditions, id);
  const count = turns ?? (until === "their_turn_end" ? def.turns : 1);
  // The turn in progress is not one of those that it is to last, unless it spoils that turn.
  const countsNow = until === "this_turn_end" || until === "their_turn_end" && spoilsTurn(scene, def);
  const grace = timer === active && edge === "end" && !countsNow ? 1 : 0;
  const fresh: ActiveCondition = { id, ...cause, timer, edge, turns: count === undefined ? null : count + grace };
  self.conditions = [...self.conditions.filter((other) => other.id !== id), fresh];
  tell(scene, "condition_gained", self, id);
  if (!isAble(scene.content, self)) loseConcentration(scene, self);
}

/** A condition that comes of a creature's own doings, rather than from another. */
export function befall(scene: Scene, self: Creature, id: string): void {
  afflict(scene, self, id, { source: self.id, dc: 0, bound: false, until: "their_turn_end" });
}

export function endConditions(scene: Scene, self: Creature, ends: (condition: ActiveCondition) => boolean): void {
  const ended = self.conditions.filter(ends);
  if (ended.length === 0) return;
  self.conditions = self.conditions.filter((condition) => !ended.includes(condition));
  if (isUp(self)) { for (const { id } of ended) tell(scene, "condition_lost", self, id); }
}

/** Counts down all that is timed by one place in the order, whether or not its owner still lives. */
export function countDown(battle: Battle, timer: string, edge: ActiveCondition["edge"]): void {
  for (const creature of battle.creatures) {
    if (creature.conditions.length === 0) continue;
    creature.conditions = creature.conditions.map((condition) =>
      condition.timer === timer && condition.edge === edge && condition.turns !== null
        ? { ...condition, turns: condition.turns - 1 }
        : condition
    );
    endConditions(battle, creature, ({ turns }) => turns === 0);
  }
}

export function saveAgainstConditions(battle: Battle, self: Creature): void {
  endConditions(battle, self, ({ id, dc }) => {
    const { save, name } = entry(battle.content.conditions, id);
    return save !== undefined && rollSave(battle, self, save, dc, name);
  });
}

/** Frees whoever is held by someone who is now too far away, or in no state to hold them. */
export function releaseHolds(battle: Battle): void {
  const { content } = battle;
  for (const creature of battle.creatures) {
    if (creature.conditions.length === 0) continue;
    endConditions(battle, creature, ({ id, source }) => {
      if (!entry(content.conditions, id).held) return false;
      const holder = creatureIn(battle, source);
      if (!holder || !isAble(content, holder)) return true;
      const { size, attacks } = sheetOf(content, holder.build);
      const reaches = attacks.filter(({ tags }) => tags.includes("melee")).map(({ range }) => range);
      return distance(holder.at, creature.at) > Math.max(SIZE_RULES[size].reach, ...reaches);
    });
  }
}

/** Takes away all that does not outlast a fight or a fall. */
export function shedConditions({ content }: Pick<Scene, "content">, self: Creature): void {
  self.conditions = self.conditions.filter(({ id }) => content.conditions.get(id)?.lasting);
  self.tempHp = 0;
}
