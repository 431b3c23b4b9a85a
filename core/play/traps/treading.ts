/** Who sets a trap off by moving. */
import { distance } from "../../math/grid.ts";
import { type Creature, isUp } from "../../rules/creature.ts";
import { type Game, heroOf, partyOf, steppedFrom } from "../game.ts";
import { lookForTraps, reveal } from "./finding.ts";
import { spring } from "./springing.ts";
import { isArmed, isHidden, statusOf, type Trap, trapsWhere } from "./trap.ts";

function armedUnder(game: Game, { at }: Creature): Trap[] {
  return trapsWhere(game, (spot) => distance(at, spot) === 0 && isArmed(statusOf(game, spot)));
}

/** Companions put their feet where it is safe to. */
function treadAtPeace(game: Game, justFound: readonly string[]): void {
  const hero = heroOf(game);
  const from = steppedFrom(game);
  if (!from) return;
  const trap = armedUnder(game, hero).find(({ id, at }) => !justFound.includes(id) && distance(from, at) > 0);
  if (!trap) return;
  spring(game, trap, hero, "trodden");
  lookForTraps(game);
}

/**
 * Whoever knows of a trap steps over it, and foes know their own. That leaves anyone who is thrown on to one, and a
 * member who stops on a hidden one. Alarms and drops would break up the fight, and so stay armed.
 */
function treadInFight(game: Game): void {
  const { creatures, party } = game.state;
  for (const event of [...game.events]) {
    if (event.type !== "moved" && event.type !== "thrown_about") continue;
    const mover = creatures[event.who];
    const isThrown = event.type === "thrown_about" && !event.willing;
    if (!mover || !isUp(mover) || !isThrown && !party.includes(mover.id)) continue;
    for (const trap of armedUnder(game, mover)) {
      if (trap.def.sequel || distance(event.to, trap.at) > 0 || !isThrown && !isHidden(trap.status)) continue;
      spring(game, trap, mover, isThrown ? "thrown" : "trodden");
    }
  }
}

/** Call after each command, before foes are met: an alarm takes the place of that meeting, and a drop escapes it. */
export function meetTraps(game: Game): void {
  const { x, y } = heroOf(game).at;
  if (!game.ground.floorAt(x, y)) return;
  const found = lookForTraps(game);
  if (game.state.fight) treadInFight(game);
  else treadAtPeace(game, found);
}

/** Whoever begins a fight over a hidden trap feels it, so that taking back a move never lands anyone on one. */
export function feelTrapsUnderfoot(game: Game): void {
  if (!game.state.fight || !game.events.some(({ type }) => type === "fight_began")) return;
  for (const member of partyOf(game)) {
    for (const trap of armedUnder(game, member)) if (isHidden(trap.status)) reveal(game, trap);
  }
}
