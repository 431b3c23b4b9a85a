/** Ground that is a risk to walk on. The party is tried once by each patch, and knows its way through it afterwards. */
import { distance } from "../../math/grid.ts";
import { isUp } from "../../rules/creature.ts";
import type { Hazard } from "../../world/dungeon/dungeon.ts";
import { type Game, heroOf, partyOf, steppedFrom } from "../game.ts";
import { hurt } from "../party/mishaps.ts";
import { resultOf, type Trial, undergo } from "../party/trials.ts";
import { report } from "../report.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { inflict } from "../traps/carried.ts";
import type { HazardDef } from "./content.ts";
import { dcIn, diceIn } from "./peril.ts";
import { type Below, floorUnderfoot } from "./state.ts";

export interface Peril extends Hazard {
  readonly def: HazardDef;
  readonly name: string;
  readonly trial: Trial;
}

/** The hazards of a floor that the party has yet to walk into, with their dice as they are at this depth. */
export function perilsOf(game: Game, { dungeon, floor }: Below): Peril[] {
  return floor.hazards.flatMap((hazard) => {
    const { id, kind } = hazard;
    const [def, fixture] = [game.content.hazards.get(kind), game.content.fixtures.get(kind)];
    if (!def || !fixture || resultOf(game, id) !== undefined) return [];
    const trial = { id, what: def.check, dc: dcIn(dungeon, def.dc) };
    return [{ ...hazard, def: { ...def, damage: diceIn(dungeon, def.damage) }, name: fixture.name, trial }];
  });
}

/** Call after each command, before foes are met, since the step into a hazard may be the one that starts a fight. */
export function meetHazards(game: Game): void {
  const here = floorUnderfoot(game);
  if (!here || !steppedFrom(game)) return;
  const { at } = heroOf(game);
  for (const { tiles, def, name, trial } of perilsOf(game, here)) {
    if (!tiles.some((tile) => distance(tile, at) === 0)) continue;
    const passed = undergo(game, trial);
    report(game, { type: "hazard_met", passed, text: passed ? def.passed : def.failed });
    if (passed) continue;
    const scene = sceneOf(game);
    for (const member of partyOf(game).filter(isUp)) {
      hurt(scene, member, { label: name, dice: def.damage, type: def.type });
      if (def.condition) inflict(game, scene, member, def.condition, trial.dc);
    }
  }
}
