import { takeTurn } from "../rules/ai/take_turn.ts";
import { checkAction } from "../rules/combat/actions.ts";
import { activeCreature } from "../rules/combat/fight.ts";
import { outcomeOf } from "../rules/combat/turns.ts";
import { checkUseItem } from "../rules/items/use_item.ts";
import { type Checked, isRefusal, refuse } from "../rules/refusal.ts";
import type { Battle } from "../rules/scene.ts";
import { concludeFight } from "./aftermath.ts";
import { checkDrop, checkEquip, checkTake, checkUnequip } from "./commands/belongings.ts";
import type { Command } from "./commands/command.ts";
import { checkBurn, checkWork } from "./commands/land.ts";
import { checkRest } from "./commands/rest.ts";
import { checkStep } from "./commands/step.ts";
import { checkTravel, endJourney, walkLeg } from "./commands/travel.ts";
import { discover } from "./discovery.ts";
import { dislodge } from "./dislodge.ts";
import { meetFoes } from "./encounter.ts";
import type { GameEvent } from "./events.ts";
import { type Game, heroOf, isTile } from "./game.ts";
import { rememberSight } from "./perception.ts";
import { battleOf, sceneOf } from "./surroundings.ts";

export type Result =
  | { readonly ok: true; readonly events: readonly GameEvent[] }
  | { readonly ok: false; readonly reason: string };

function checkInFight(battle: Battle, command: Command): Checked {
  const ours = activeCreature(battle).side === "party";
  if (command.type === "proceed") return ours ? refuse("It is your turn.") : () => takeTurn(battle);
  if (!ours) return refuse("It is not your turn.");
  switch (command.type) {
    case "move":
      return isTile(command.to) ? checkAction(battle, command) : refuse("That is not a tile.");
    case "attack":
    case "dash":
    case "use_item":
    case "end_turn":
      return checkAction(battle, command);
    default:
      return refuse("Not in the middle of a fight.");
  }
}

function checkAtPeace(game: Game, command: Command): Checked {
  const { journey } = game.state;
  switch (command.type) {
    case "step":
      return checkStep(game, command.dx, command.dy);
    case "travel":
      return checkTravel(game, command.to);
    case "proceed":
      return journey ? () => walkLeg(game, journey) : refuse("You are not travelling.");
    case "halt":
      return journey ? () => endJourney(game, "halted") : refuse("You are not travelling.");
    case "work":
      return checkWork(game, command.at);
    case "burn":
      return checkBurn(game);
    case "drop":
      return checkDrop(game, command.item, command.count);
    case "take":
      return checkTake(game, command.at);
    case "equip":
      return checkEquip(game, command.item);
    case "unequip":
      return checkUnequip(game, command.item);
    case "use_item":
      return checkUseItem(sceneOf(game), heroOf(game), command.item);
    case "rest":
      return checkRest(game);
    case "move":
    case "attack":
    case "dash":
    case "end_turn":
      return refuse("That is for a fight.");
    default:
      return refuse(`There is no such command: ${JSON.stringify(command satisfies never)}.`);
  }
}

export function isOver(game: Game): boolean {
  return heroOf(game).life.state === "dead" && !game.state.fight;
}

function check(game: Game, command: Command): Checked {
  if (typeof command?.type !== "string") return refuse("A command is an object with a type.");
  if (isOver(game)) return refuse("The hero is dead.");
  const battle = battleOf(game);
  return battle ? checkInFight(battle, command) : checkAtPeace(game, command);
}

/** Works out what follows from where everyone now stands. */
export function takeStock(game: Game): void {
  const { state } = game;
  const battle = battleOf(game);
  const outcome = battle && outcomeOf(battle);
  if (battle && outcome) concludeFight(game, battle, outcome);
  if (!isOver(game)) {
    dislodge(game);
    discover(game);
    meetFoes(game);
  }
  const { journey } = state;
  if (journey && (state.fight || state.sighted.some((group) => !journey.ignoring.includes(group)))) {
    endJourney(game, "foe");
  }
  game.sight = undefined;
  if (!state.journey) rememberSight(game);
}

/** Why a command would be refused, or nothing if it would not be. It changes nothing. */
export function whyNot(game: Game, command: Command): string | undefined {
  const checked = check(game, command);
  return isRefusal(checked) ? checked.refused : undefined;
}

/** The one way to change a game. A refused command changes nothing. */
export function apply(game: Game, command: Command): Result {
  const checked = check(game, command);
  if (isRefusal(checked)) return { ok: false, reason: checked.refused };
  game.events = [];
  if (command.type !== "proceed" && command.type !== "travel") endJourney(game, "halted");
  checked();
  takeStock(game);
  return { ok: true, events: game.events };
}
