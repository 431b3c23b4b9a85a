/** Noticing traps. Nobody asks to: the party has one secret chance at each, as it first comes near. */
import { distance } from "../../math/grid.ts";
import { isUp } from "../../rules/creature.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { withKnack } from "../party/knacks.ts";
import { undergo } from "../party/trials.ts";
import { report } from "../report.ts";
import { partySees } from "../surroundings/perception.ts";
import { factsOf } from "./events.ts";
import { sourceOfKnack, trialOf } from "./skill.ts";
import { isHidden, setStatus, statusOf, type Trap, trapsWhere } from "./trap.ts";

const FINDING_TILES = 3;

/** `sense` is the name of the trait that needed no roll. */
export function reveal(game: Game, trap: Trap, sense?: string): void {
  setStatus(game, trap, "found");
  report(game, { type: "trap_found", ...factsOf(trap), sign: trap.def.sign, ...sense && { sense } });
}

/** Returns the ids of the traps that it finds. */
export function lookForTraps(game: Game): string[] {
  const seekers = game.state.fight ? partyOf(game).filter(isUp) : [heroOf(game)];
  const near = trapsWhere(
    game,
    (spot) =>
      isHidden(statusOf(game, spot)) && seekers.some(({ at }) => distance(at, spot) <= FINDING_TILES) &&
      partySees(game, spot),
  );
  const senser = near.length > 0 ? withKnack(game, "senses_traps") : undefined;
  const found: string[] = [];
  for (const trap of near) {
    if (senser || trap.status === undefined && undergo(game, trialOf(game, trap, "find"), true)) {
      reveal(game, trap, senser && sourceOfKnack(game, senser, "senses_traps"));
      found.push(trap.id);
    } else setStatus(game, trap, "missed");
  }
  return found;
}
