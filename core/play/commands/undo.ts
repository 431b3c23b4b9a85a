/**
 * Taking back a move that rolled no dice, set off nothing and brought nothing into sight. The open ground that it shows
 * at the edge of sight is remembered only once the move can no longer be taken back.
 */
import type { Body } from "../../math/grid.ts";
import { maskHas, type TileMask } from "../../math/sight.ts";
import { activeCombatant, activeCreature } from "../../rules/combat/fight.ts";
import { type Checked, isRefusal, refuse } from "../../rules/refusal.ts";
import { type Battle, OPEN_GROUND, seesSpot, SIGHT_RADIUS } from "../../rules/scene.ts";
import type { Game } from "../game.ts";
import { remember, remembered } from "../surroundings/memory.ts";
import { partySees, partySight, perceives, sightOf } from "../surroundings/perception.ts";
import { pilesAround } from "../surroundings/piles.ts";
import { sceneOf } from "../surroundings/scene.ts";
import type { Command } from "./command.ts";

function inSight(game: Game, battle: Battle): unknown[] {
  const piles = pilesAround(game, activeCreature(battle).at, SIGHT_RADIUS).filter(({ at }) => partySees(game, at));
  return [...sceneOf(game).creatures.filter((creature) => perceives(game, creature)).map(({ id }) => id), ...piles];
}

/** Whether the mover now sees new ground that is indoors, or that more than distance and the dark had hidden from where it set out. */
function hasScouted(game: Game, battle: Battle, from: Body, seenBefore: TileMask): boolean {
  const { ground } = game;
  const sight = sightOf(game, [activeCreature(battle)]);
  const known = remembered(game, sight).flags;
  const unwalled = { ...OPEN_GROUND, air: battle.board.air };
  return sight.flags.some((seen, index) => {
    if (!seen || known[index]) return false;
    const [x, y] = [sight.x + index % sight.width, sight.y + Math.floor(index / sight.width)];
    if (maskHas(seenBefore, x, y)) return false;
    return seesSpot(unwalled, from, { x, y }) || !ground.isOpaque(x, y) && ground.buildingAt(x, y) !== undefined;
  });
}

export function undoable(game: Game, battle: Battle, move: Checked): Checked {
  if (isRefusal(move)) return move;
  return () => {
    const { turn, rolls } = battle.fight;
    const before = turn.undo ?? { at: activeCreature(battle).at, movement: turn.movement, moved: turn.moved };
    const [known, sight] = [inSight(game, battle), partySight(game)];
    move();
    if (battle.fight.rolls !== rolls || inSight(game, battle).some((thing) => !known.includes(thing))) return;
    if (!hasScouted(game, battle, before.at, sight)) turn.undo = before;
  };
}

/** Call once all that follows from a command has happened, since any of it but a move puts an end to undoing. */
export function staysUndoable({ state: { fight }, events }: Game): boolean {
  if (!fight?.turn.undo) return false;
  if (events.some(({ type }) => type !== "moved")) fight.turn.undo = null;
  return fight.turn.undo !== null;
}

/** Call before a command is carried out. Anything but moving or undoing makes the moves so far final. */
export function commitMoves(game: Game, { type }: Command): void {
  const { fight, creatures } = game.state;
  if (!fight?.turn.undo || type === "move" || type === "walk" || type === "undo") return;
  fight.turn.undo = null;
  remember(game, sightOf(game, [creatures[activeCombatant(fight).id]!]));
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
