import { takeTurn } from "../rules/ai/take_turn.ts";
import { checkAction } from "../rules/combat/actions.ts";
import { activeCreature } from "../rules/combat/fight.ts";
import { checkAcceptTruce } from "../rules/combat/morale.ts";
import { outcomeOf } from "../rules/combat/turns.ts";
import { type Creature, isAlive } from "../rules/creature.ts";
import { isMisweighed, weighDown } from "../rules/items/load.ts";
import { checkEquip, checkGrip, checkUnequip } from "../rules/items/wield.ts";
import { checkPower, checkUseItem, powersOf } from "../rules/powers/use_power.ts";
import { type Checked, isRefusal, refuse } from "../rules/refusal.ts";
import type { Battle } from "../rules/scene.ts";
import { checkCodex, isCodexCommand } from "./codex/mod.ts";
import { checkDrop, checkGive, checkRename, checkTake } from "./commands/belongings.ts";
import type { Command, Order } from "./commands/command.ts";
import { whyHeldUp } from "./commands/held_up.ts";
import { checkDismiss, checkHire } from "./commands/hiring.ts";
import { checkBurn, checkWork } from "./commands/land.ts";
import { checkAutoLevel, checkLevelUp } from "./commands/level_up.ts";
import { checkOrder } from "./commands/orders.ts";
import { checkRest } from "./commands/rest.ts";
import { checkSneak, checkStep } from "./commands/step.ts";
import { checkDeal } from "./commands/trade.ts";
import { checkTravel, endJourney, walkLeg } from "./commands/travel.ts";
import { checkUndo, commitMoves, staysUndoable, undoable } from "./commands/undo.ts";
import { checkMend, checkRefit } from "./commands/upkeep.ts";
import { checkCompanions, isCompanionsCommand } from "./companions/mod.ts";
import { checkContraband, isContrabandCommand } from "./contraband/mod.ts";
import { checkCrafts, isCraftsCommand } from "./crafts/mod.ts";
import { checkDelve, isDelveCommand, meetHazards } from "./delve/mod.ts";
import type { GameEvent } from "./events.ts";
import { concludeFight } from "./fights/aftermath.ts";
import { checkEngage, meetFoes } from "./fights/encounter.ts";
import { type Game, heroOf, isOver, isSteered, isTile, partyOf } from "./game.ts";
import { guardOf } from "./guard.ts";
import { checkJournal, isJournalCommand } from "./journal/mod.ts";
import { checkLaw, isLawCommand } from "./law/mod.ts";
import { checkEndLessons } from "./lessons/mod.ts";
import { checkPapers, isPapersCommand } from "./papers/mod.ts";
import { dislodge } from "./party/dislodge.ts";
import { checkQuests, isQuestsCommand } from "./quests/mod.ts";
import { checkRoads, isRoadsCommand } from "./roads/mod.ts";
import { checkScenes, isScenesCommand } from "./scenes/mod.ts";
import { checkScent, isScentCommand } from "./scent/mod.ts";
import { checkSenses, isSensesCommand } from "./senses/mod.ts";
import { discover } from "./surroundings/discovery.ts";
import { rememberSight } from "./surroundings/memory.ts";
import { battleOf, sceneOf } from "./surroundings/scene.ts";
import { drawConsequences } from "./system.ts";
import { checkTalk, isTalkCommand } from "./talk/mod.ts";
import { checkTraps, isTrapsCommand, meetTraps } from "./traps/mod.ts";

export type Result =
  | { readonly ok: true; readonly events: readonly GameEvent[] }
  | { readonly ok: false; readonly reason: string };

const NOT_A_TILE = refuse("That is not a tile.");

const isOrder = guardOf<Order>({
  set_gambits: true,
  set_automatic: true,
  set_reaction: true,
  force_march: true,
  delegate: true,
});

function checkInFight(game: Game, battle: Battle, command: Command): Checked {
  const steered = isSteered(battle.fight, activeCreature(battle));
  if (command.type === "proceed") return steered ? refuse("It is your turn.") : () => takeTurn(battle);
  if (command.type === "accept_truce") return checkAcceptTruce(battle, game.state);
  if (!steered) return refuse("It is not your turn.");
  switch (command.type) {
    case "move":
      return isTile(command.to) ? undoable(game, battle, checkAction(battle, command)) : NOT_A_TILE;
    case "walk":
      return Array.isArray(command.path) && command.path.every(isTile)
        ? undoable(game, battle, checkAction(battle, command))
        : NOT_A_TILE;
    case "undo":
      return checkUndo(battle);
    case "attack":
    case "power":
    case "use_item":
    case "equip":
    case "dash":
    case "end_turn":
      return checkAction(battle, command);
    default:
      return refuse("Not in the middle of a fight.");
  }
}

function checkAtPeace(game: Game, member: Creature, command: Exclude<Command, Order>): Checked {
  const heldUp = whyHeldUp(game, command);
  if (heldUp) return heldUp;
  if (isTalkCommand(command)) return checkTalk(game, command);
  if (isSensesCommand(command)) return checkSenses(game, command);
  if (isLawCommand(command)) return checkLaw(game, member, command);
  if (isScentCommand(command)) return checkScent(game, member, command);
  if (isJournalCommand(command)) return checkJournal(game);
  if (isDelveCommand(command)) return checkDelve(game, command);
  if (isTrapsCommand(command)) return checkTraps(game, command);
  if (isCraftsCommand(command)) return checkCrafts(game, member, command);
  if (isRoadsCommand(command)) return checkRoads(game, command);
  if (isQuestsCommand(command)) return checkQuests(game, command);
  if (isScenesCommand(command)) return checkScenes(game, command);
  if (isCompanionsCommand(command)) return checkCompanions(game, member, command);
  if (command.type === "end_lessons") return checkEndLessons(game);
  if (isContrabandCommand(command)) return checkContraband(game, command);
  if (isPapersCommand(command)) return checkPapers(game, command);
  if (isCodexCommand(command)) return checkCodex(game, command);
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
    case "sneak":
      return checkSneak(game, command.on);
    case "engage":
      return checkEngage(game);
    case "work":
      return checkWork(game, command.at);
    case "burn":
      return checkBurn(game);
    case "drop":
      return checkDrop(game, member, command);
    case "give":
      return checkGive(game, member, command, command.to);
    case "take":
      return checkTake(game, member, command);
    case "equip":
      return checkEquip(sceneOf(game), member, command, command.slot);
    case "unequip":
      return checkUnequip(sceneOf(game), member, command);
    case "grip":
      return checkGrip(sceneOf(game), member, command.hands);
    case "rename":
      return checkRename(game, member, command, command.name);
    case "mend":
      return checkMend(game, member, command);
    case "refit":
      return checkRefit(game, member, command);
    case "use_item":
      return checkUseItem(sceneOf(game), member, command.item, command);
    case "power": {
      const power = powersOf(game.content, member).find(({ id }) => id === command.power);
      return power ? checkPower(sceneOf(game), member, power, command) : refuse("You have no such power.");
    }
    case "buy":
    case "buy_back":
    case "sell":
    case "treat":
    case "haggle":
      return checkDeal(game, member, command);
    case "hire":
      return checkHire(game, command.recruit);
    case "dismiss":
      return checkDismiss(game, member);
    case "rest":
      return checkRest(game, command.kind, command.dice);
    case "level_up":
      return checkLevelUp(game, member, command);
    case "auto_level":
      return checkAutoLevel(game, member, command.on);
    case "move":
    case "walk":
    case "attack":
    case "dash":
    case "end_turn":
    case "undo":
    case "accept_truce":
      return refuse("That is for a fight.");
    default:
      return refuse(`There is no such command: ${JSON.stringify(command satisfies never)}.`);
  }
}

function check(game: Game, command: Command): Checked {
  if (typeof command?.type !== "string") return refuse("A command is an object with a type.");
  if (isOver(game)) return refuse("The hero is dead.");
  const member = command.who === undefined ? heroOf(game) : partyOf(game).find(({ id }) => id === command.who);
  if (!member) return refuse("Nobody like that is in the party.");
  if (isOrder(command)) return checkOrder(game, member, command);
  const battle = battleOf(game);
  if (!battle) return checkAtPeace(game, member, command);
  if (command.who !== undefined && member !== activeCreature(battle)) return refuse(`It is not ${member.name}'s turn.`);
  return checkInFight(game, battle, command);
}

/** Returns whether there was a fight to end. A dead hero ends one at once. */
function endFightIfDecided(game: Game): boolean {
  const battle = battleOf(game);
  const outcome = battle && (isAlive(heroOf(game)) ? outcomeOf(battle) : "defeat");
  if (battle && outcome) concludeFight(game, battle, outcome);
  return outcome !== undefined;
}

/** Works out what follows from where everyone now stands. */
export function takeStock(game: Game): void {
  const { state } = game;
  endFightIfDecided(game);
  if (!isOver(game)) {
    for (const member of partyOf(game)) if (isMisweighed(game.content, member)) weighDown(sceneOf(game), member);
    dislodge(game);
    meetHazards(game);
    meetTraps(game);
    discover(game);
    meetFoes(game);
    // What happens as a fight begins, or as someone joins it, can decide it.
    endFightIfDecided(game);
    for (const system of game.systems) {
      drawConsequences(game);
      system.onStock?.(game);
    }
  }
  drawConsequences(game);
  const { journey } = state;
  if (journey && (state.fight || state.sighted.some((group) => !journey.ignoring.includes(group)))) {
    endJourney(game, "foe");
  }
  game.sight = undefined;
  if (!state.journey && !staysUndoable(game)) rememberSight(game);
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
  const goesOn = command.type === "proceed" || command.type === "travel" || isOrder(command) ||
    isJournalCommand(command);
  if (!goesOn) endJourney(game, "halted");
  if (!isOrder(command)) commitMoves(game, command);
  checked();
  takeStock(game);
  return { ok: true, events: game.events };
}
