/** What a trap does when it goes off. */
import { distance } from "../../math/grid.ts";
import { rollSave } from "../../rules/checks.ts";
import { combatantOf } from "../../rules/combat/fight.ts";
import { rollLabelled } from "../../rules/combat/health.ts";
import { type Creature, isUp } from "../../rules/creature.ts";
import { diceAt } from "../../rules/effects/growth.ts";
import { canSee, type Scene } from "../../rules/scene.ts";
import { uncapitalised } from "../../rules/words.ts";
import { goToLevel } from "../delve/stairs.ts";
import type { Game } from "../game.ts";
import { hurt } from "../party/mishaps.ts";
import { report } from "../report.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { raiseAlarm } from "./alarm.ts";
import { inflict } from "./carried.ts";
import type { TrapHarm } from "./content.ts";
import { factsOf, type Springing } from "./events.ts";
import { dcAt, setStatus, type Trap } from "./trap.ts";

/** Outside a fight, only the party is hurt. */
function caughtBy(scene: Scene, { at, def: { radius } }: Trap, culprit: Creature): Creature[] {
  const others = scene.creatures.filter((one) =>
    one !== culprit && radius > 0 && distance(one.at, at) <= radius && canSee(scene.board, at, one.at) &&
    (scene.fight ? combatantOf(scene.fight, one) : one.side === "party")
  );
  return [culprit, ...others].filter(isUp);
}

function suffer(game: Game, scene: Scene, trap: Trap, harm: TrapHarm, victim: Creature, saved: boolean): void {
  const { def, def: { name: label }, dungeon: { suitedLevel: level } } = trap;
  switch (harm.type) {
    case "damage":
      return hurt(scene, victim, { label, dice: diceAt(harm, level), type: harm.damage_type, halved: saved });
    case "drain_mp": {
      if (victim.mp === 0) return;
      const dice = diceAt(harm, level);
      const rolled = rollLabelled(scene.roll, label, dice);
      const lost = Math.min(victim.mp, saved ? Math.floor(rolled.total / 2) : rolled.total);
      victim.mp -= lost;
      if (lost > 0) scene.emit({ type: "mp_changed", who: victim.id, amount: -lost, rolled });
      return;
    }
    case "condition":
      if (!saved) inflict(game, scene, victim, harm.condition, dcAt(def.save ?? def.disarm, level));
  }
}

export function spring(game: Game, trap: Trap, culprit: Creature, how: Springing): void {
  const { def: { name, springs, save, harms, sequel }, dungeon, floor } = trap;
  const scene = sceneOf(game);
  setStatus(game, trap, "sprung");
  report(game, { type: "trap_sprung", ...factsOf(trap), who: culprit.id, how, springs });
  for (const victim of caughtBy(scene, trap, culprit)) {
    const saved = save !== undefined &&
      rollSave(scene, victim, save.ability, dcAt(save, dungeon.suitedLevel), `the ${uncapitalised(name)}`);
    for (const harm of harms) suffer(game, scene, trap, harm, victim, saved);
  }
  if (sequel?.type === "alarm") raiseAlarm(game, trap, sequel.difficulty);
  // A pack may have made a floor-dropper of a kind that was met on a last floor.
  if (sequel?.type === "drop" && floor.level < dungeon.floors.length) {
    report(game, { type: "floor_gave_way", level: floor.level + 1 });
    goToLevel(game, dungeon.id, floor.level + 1);
  }
}
