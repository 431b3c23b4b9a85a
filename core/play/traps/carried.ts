/** Conditions count in turns, so one that a trap causes outside a fight waits for the next. */
import { entry } from "../../math/table.ts";
import { afflict, isImmuneTo } from "../../rules/conditions/lifecycle.ts";
import type { Creature } from "../../rules/creature.ts";
import type { Battle, Dormant, Scene } from "../../rules/scene.ts";
import { type Game, partyOf } from "../game.ts";
import type { Badge } from "../observe.ts";
import { report } from "../report.ts";

function takeHold(scene: Scene, victim: Creature, condition: string, dc: number): void {
  afflict(scene, victim, condition, { source: victim.id, dc, bound: false, until: "their_turn_end" });
}

export function inflict(game: Game, scene: Scene, victim: Creature, condition: string, dc: number): void {
  if (scene.fight || isImmuneTo(scene, victim, condition)) return takeHold(scene, victim, condition, dc);
  const { traps, party } = game.state;
  const others = traps.carried.filter((one) =>
    party.includes(one.who) && (one.who !== victim.id || one.condition !== condition)
  );
  traps.carried = [...others, { who: victim.id, condition, dc }];
  const { name } = entry(game.content.conditions, condition);
  report(game, { type: "affliction_carried", who: victim.id, condition: name });
}

/** Call as a fight begins, before its first turn. */
export function sufferCarried(game: Game, battle: Battle): void {
  const { traps } = game.state;
  for (const member of partyOf(game)) {
    for (const { who, condition, dc } of traps.carried) if (who === member.id) takeHold(battle, member, condition, dc);
  }
  traps.carried = [];
}

/** What is carried, as a cure finds it. */
export function carriedAfflictions(game: Game): Dormant {
  const { traps } = game.state;
  return {
    on: ({ id }) => traps.carried.filter(({ who }) => who === id).map(({ condition }) => condition),
    lift({ id: who }, id) {
      traps.carried = traps.carried.filter((one) => one.who !== who || one.condition !== id);
      report(game, { type: "affliction_cured", who, condition: entry(game.content.conditions, id).name });
    },
  };
}

export function sleepOffCarried(game: Game): void {
  const { traps } = game.state;
  if (traps.carried.length === 0 || !game.events.some((one) => one.type === "rested" && one.kind !== "short")) return;
  traps.carried = [];
  report(game, { type: "afflictions_slept_off" });
}

export function carriedBadges({ content, state }: Game, { id }: Creature): Badge[] {
  return state.traps.carried.filter(({ who }) => who === id).map(({ condition }) => {
    const { name, icon } = entry(content.conditions, condition);
    return { name: `${name} next fight`, icon, harmful: true };
  });
}
