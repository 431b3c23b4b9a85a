import { countedRoller } from "../../core/math/dice.ts";
import { apply, type Command, type Game, observe, observeMember, stateHash, type View } from "../../core/mod.ts";
import { loadGame, saveGame } from "../../game/mod.ts";
import { nextInFight } from "./fighter.ts";
import { faultsIn } from "./invariants.ts";
import { emptyMind, mayTry } from "./mind.ts";
import { randomCommand } from "./monkey.ts";
import { nextErrand } from "./wanderer.ts";

/** It saves and loads after about one command in so many. */
const RELOAD_EVERY = 300;
/** A fight that takes more commands than this will never end. */
const LONGEST_FIGHT = 10_000;

export interface Plan {
  readonly commands: number;
  /** Whether every other command is a random one. */
  readonly monkey: boolean;
  /** It stops on reaching this level. */
  readonly level?: number;
  /** How many times it goes back to a save when the hero dies. */
  readonly retries?: number;
  readonly onProgress?: (commands: number) => void;
}

export interface Summary {
  outcome: "dead" | "stuck" | "limit";
  commands: number;
  fights: number;
  reloads: number;
  /** Where the hero met each death that a reload undid. */
  readonly deaths: string[];
  level: number;
  stateHash: string;
  readonly violations: string[];
  /** How many quests of each kind it completed. */
  readonly quests: Record<string, number>;
  /** How many events of each type there were. */
  readonly events: Record<string, number>;
}

function levelOf(game: Game): number {
  return observeMember(game, game.state.party[0]!)!.sheet.level;
}

/** Applies a command, and gives what went wrong. Only a random command may be refused. */
function attempt(game: Game, command: Command, random: boolean, { clock, fight }: View, summary: Summary): string[] {
  const before = random ? stateHash(game) : undefined;
  const result = apply(game, command);
  if (!result.ok && !random) return [`It was offered, and then refused: ${result.reason}`];
  if (!result.ok) return stateHash(game) === before ? [] : ["It was refused, and yet changed the game."];
  for (const { type } of result.events) summary.events[type] = (summary.events[type] ?? 0) + 1;
  for (const event of result.events) {
    if (event.type === "quest_completed") summary.quests[event.quest] = (summary.quests[event.quest] ?? 0) + 1;
  }
  const isStopped = fight && !result.events.some(({ type }) => type === "fight_ended");
  const passed = game.state.clock - clock;
  return [...passed < 0 || isStopped && passed > 0 ? ["The clock went wrong."] : [], ...faultsIn(game)];
}

/** Plays until the hero dies, the commands run out or something is found wrong. Every second fight is delegated. */
export function autoplay(start: Game, plan: Plan): { game: Game; summary: Summary } {
  const summary: Summary = {
    outcome: "limit",
    commands: 0,
    fights: 0,
    reloads: 0,
    deaths: [],
    level: 1,
    stateHash: "",
    violations: [],
    quests: {},
    events: {},
  };
  const roll = countedRoller(start.world.seed, "autoplay", "", { rolls: 0 });
  const mind = emptyMind();
  let [game, inThisFight, safe] = [start, 0, saveGame(start)];

  function sensible(view: View): Command | undefined {
    if (!view.fight) return nextErrand(game, view, mind, roll);
    return summary.fights % 2 === 0 && !view.fight.delegated ? { type: "delegate", on: true } : nextInFight(game, view);
  }

  function reload(): string[] {
    const before = stateHash(game);
    game = loadGame(saveGame(game), game.content);
    summary.reloads++;
    return stateHash(game) === before ? [] : ["Saving and loading changed the game."];
  }

  /** As a player would, it loads the save from its last night's sleep, and keeps away from what killed it. */
  function retry({ whereabouts: { name, spot }, delve: { floor } }: View): void {
    summary.deaths.push(`Level ${levelOf(game)}: ${name}, ${spot}${floor ? `, for level ${floor.suitedLevel}` : ""}`);
    if (mind.goal && !mayTry(mind, `died at ${mind.goal}`, 1)) mind.shunned.set(mind.goal, levelOf(game) + 1);
    game = loadGame(safe, game.content);
    mind.steps = [];
    summary.reloads++;
  }

  for (let view = observe(game); summary.commands < plan.commands; view = observe(game)) {
    if (view.over && summary.deaths.length < (plan.retries ?? 0)) {
      retry(view);
      continue;
    }
    if (view.over || levelOf(game) >= (plan.level ?? Infinity)) break;
    const random = plan.monkey && roll(2) === 1;
    const command = random ? randomCommand(game, roll) : sensible(view);
    inThisFight = view.fight ? inThisFight + 1 : 0;
    if (!command || inThisFight > LONGEST_FIGHT) {
      summary.outcome = "stuck";
      break;
    }
    const faults = attempt(game, command, random, view, summary);
    if (faults.length === 0 && roll(RELOAD_EVERY) === 1) faults.push(...reload());
    if (command.type === "rest" && command.kind !== "short" && !game.state.fight) safe = saveGame(game);
    summary.commands++;
    summary.fights = summary.events.fight_began ?? 0;
    plan.onProgress?.(summary.commands);
    if (faults.length === 0) continue;
    summary.violations.push(
      ...faults.map((fault) => `Command ${summary.commands}, ${JSON.stringify(command)}: ${fault}`),
    );
    summary.outcome = "stuck";
    break;
  }
  if (observe(game).over) summary.outcome = "dead";
  return { game, summary: { ...summary, level: levelOf(game), stateHash: stateHash(game) } };
}
