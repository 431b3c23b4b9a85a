/** Taking back a move that rolled no dice, set off nothing and brought nothing into sight. */
import { activeCreature } from "../../rules/combat/fight.ts";
import { type Checked, isRefusal, refuse } from "../../rules/refusal.ts";
import { type Battle, SIGHT_RADIUS } from "../../rules/scene.ts";
import type { Game } from "../game.ts";
import { partySees, perceives } from "../perception.ts";
import { pilesAround } from "../piles.ts";
import { sceneOf } from "../surroundings.ts";

function inSight(game: Game, battle: Battle): unknown[] {
  const piles = pilesAround(game, activeCreature(battle).at, SIGHT_RADIUS).filter(({ at }) => partySees(game, at));
  return [...sceneOf(game).creatures.filter((creature) => perceives(game, creature)).map(({ id }) => id), ...piles];
}

export function undoable(game: Game, battle: Battle, move: Checked): Checked {
  if (isRefusal(move)) return move;
  return () => {
    const { turn, rolls } = battle.fight;
    const before = turn.undo ?? { at: activeCreature(battle).at, movement: turn.movement, moved: turn.moved };
    const known = inSight(game, battle);
    move();
    const uneventful = battle.fight.rolls === rolls && game.events.every(({ type }) => type === "moved");
    if (uneventful && inSight(game, battle).every((thing) => known.includes(thing))) turn.undo = before;
  };
}

export function checkUndo(battle: Battle): Checked {
  const { turn } = battle.fight;
  const { undo } = turn;
  if (!undo) return refuse("Only a move that rolled and revealed nothing can be taken back.");
  return () => {
    const self = activeCreature(battle);
    const from = self.at;
    self.at = undo.at;
    Object.assign(turn, { movement: undo.movement, moved: undo.moved, undo: null });
    battle.emit({ type: "moved", who: self.id, from, to: self.at });
  };
}
