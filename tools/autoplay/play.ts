import { countedRoller } from "../../core/math/dice.ts";
import { apply, type Command, type Game, type GameEvent, observe, stateHash, type View } from "../../core/mod.ts";
import { heroOf } from "../../core/play/game.ts";
import { sheetOf } from "../../core/rules/sheet.ts";
import { calendar, DAY } from "../../core/world/clock.ts";
import { loadGame, type Recorder, saveGame } from "../../game/mod.ts";
import { FightTally } from "./fight_tally.ts";
import { nextInFight } from "./fighter.ts";
import { faultsIn } from "./invariants.ts";
import { emptyMind, mayTry } from "./mind.ts";
import { randomCommand } from "./monkey.ts";
import { MOST_ROUNDS, storiesIn } from "./story.ts";
import { choicesToward } from "./walkthrough.ts";
import { nextErrand } from "./wanderer.ts";

/** It saves and loads after about one command in so many. */
const RELOAD_EVERY = 300;
/** A fight that takes more commands than this will never end. */
const LONGEST_FIGHT = 10_000;
/** The story is long, so there it checks the rules and reloads so many times less often. */
const STORY_HASTE = 10;
/** Once the hero has died, it delegates the rest of a fight at about one command in so many. */
const HAND_OVER_EVERY = 12;
/** After so many deaths in one place, it gains a level before it goes back. */
const MOST_DEATHS = 3;
const PROGRESS: readonly GameEvent["type"][] = ["quest_begun", "objective_met", "quest_moved", "quest_completed"];

export interface Plan {
  readonly commands: number;
  /** Whether every other command is a random one. */
  readonly monkey: boolean;
  /** It stops on reaching this level. */
  readonly level?: number;
  /** How many times it goes back to a save when the hero dies. */
  readonly retries?: number;
  /** With this it plays for an ending, once it has let so many days go by. Without, it takes contracts. */
  readonly story?: { readonly ending?: string; readonly idleDays: number };
  /** Made for the starting game. */
  readonly recorder?: Recorder;
  readonly onProgress?: (commands: number, game: Game) => void;
}

export interface Summary {
  outcome: "ending" | "dead" | "stuck" | "limit";
  ending?: string;
  /** What the story still asked when it stopped. */
  next?: string;
  days: number;
  commands: number;
  /** Each set of foes counts once. */
  fights: number;
  /** Fights against foes who had beaten the party, or from whom it had drawn off. */
  retries: number;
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
  return sheetOf(game.content, heroOf(game).build).level;
}

/** Applies a command, and gives what went wrong. Only a random command may be refused. */
function attempt(
  game: Game,
  command: Command,
  random: boolean,
  summary: Summary,
  tally: FightTally,
  recorder?: Recorder,
): string[] {
  const { clock, fight } = game.state;
  const before = random ? stateHash(game) : undefined;
  const result = recorder?.apply(command) ?? apply(game, command);
  if (!result.ok && !random) return [`It was offered, and then refused: ${result.reason}`];
  if (!result.ok) return stateHash(game) === before ? [] : ["It was refused, and yet changed the game."];
  for (const { type } of result.events) summary.events[type] = (summary.events[type] ?? 0) + 1;
  for (const event of result.events) {
    if (event.type === "fight_ended") tally.end(event.outcome);
    if (event.type === "quest_completed") summary.quests[event.quest] = (summary.quests[event.quest] ?? 0) + 1;
  }
  const isStopped = fight && !result.events.some(({ type }) => type === "fight_ended");
  const passed = game.state.clock - clock;
  return passed < 0 || isStopped && passed > 0 ? ["The clock went wrong."] : [];
}

/**
 * Plays until the story ends, the hero dies, the commands run out or something is found wrong. Every second fight is
 * delegated.
 */
export function autoplay(start: Game, plan: Plan): { game: Game; summary: Summary } {
  const summary: Summary = {
    outcome: "limit",
    days: 0,
    commands: 0,
    fights: 0,
    retries: 0,
    reloads: 0,
    deaths: [],
    level: 1,
    stateHash: "",
    violations: [],
    quests: {},
    events: {},
  };
  const roll = countedRoller(start.world.seed, "autoplay", "", { rolls: 0 });
  const [mind, tally] = [emptyMind(), new FightTally()];
  const haste = plan.story && !plan.monkey ? STORY_HASTE : 1;
  const story = plan.story && { choices: plan.story.ending ? choicesToward(start.content, plan.story.ending) : [] };
  mind.idleUntil = observe(start).clock + (plan.story?.idleDays ?? 0) * DAY;
  const progressMade = () => PROGRESS.reduce((total, type) => total + (summary.events[type] ?? 0), 0);
  let [game, inThisFight, safe] = [start, 0, saveGame(start)];

  function sensible(view: View): Command | undefined {
    mind.story = view.clock >= mind.idleUntil ? story : undefined;
    if (!view.fight) return mind.rounds > MOST_ROUNDS ? undefined : nextErrand(game, view, mind, roll);
    // The dice are the same after a load, so a fight that is played the same way would be lost the same way.
    const handsOver = summary.deaths.length > 0 ? roll(HAND_OVER_EVERY) === 1 : tally.fights % 2 === 1;
    return handsOver && !view.fight.delegated && !view.fight.offer
      ? { type: "delegate", on: true }
      : nextInFight(game, view);
  }

  function reload(): string[] {
    const before = stateHash(game);
    game = loadGame(saveGame(game), game.content);
    plan.recorder?.follow(game);
    summary.reloads++;
    return stateHash(game) === before ? [] : ["Saving and loading changed the game."];
  }

  /** As a player would, it loads the save from its last night's sleep, and keeps away from what killed it. */
  function retry({ clock, whereabouts: { name, spot }, delve: { floor } }: View): void {
    summary.deaths.push(`Level ${levelOf(game)}: ${name}, ${spot}${floor ? `, for level ${floor.suitedLevel}` : ""}`);
    if (mind.goal && !mayTry(mind, `died at ${mind.goal}`, MOST_DEATHS - 1)) {
      mind.shunned.set(mind.goal, levelOf(game) + 1);
    }
    game = loadGame(safe, game.content);
    plan.recorder?.wentBack(game);
    // Whoever lay in wait on the road has moved on by the morrow.
    if (!floor) mind.idleUntil = clock + DAY;
    mind.steps = [];
    summary.reloads++;
  }

  for (let view = observe(game); summary.commands < plan.commands; view = observe(game)) {
    if (view.over && summary.deaths.length < (plan.retries ?? 0)) {
      retry(view);
      continue;
    }
    if (story && view.scenes.ending) break;
    if (view.over || levelOf(game) >= (plan.level ?? Infinity)) break;
    const random = plan.monkey && roll(2) === 1;
    const command = random ? randomCommand(game, roll) : sensible(view);
    inThisFight = view.fight ? inThisFight + 1 : 0;
    if (!command || inThisFight > LONGEST_FIGHT) {
      summary.outcome = "stuck";
      break;
    }
    if (view.fight) tally.see(view.fight.order.filter(({ side }) => side === "hostile").map(({ id }) => id));
    const faults = attempt(game, command, random, summary, tally, plan.recorder);
    if (summary.commands % haste === 0) faults.push(...faultsIn(game));
    if (faults.length === 0 && roll(RELOAD_EVERY * haste) === 1) faults.push(...reload());
    if (command.type === "rest" && command.kind !== "short" && !game.state.fight) {
      safe = saveGame(game);
      plan.recorder?.kept();
    }
    if (progressMade() > mind.progress) Object.assign(mind, { progress: progressMade(), rounds: 0 });
    summary.commands++;
    plan.onProgress?.(summary.commands, game);
    if (faults.length === 0) continue;
    summary.violations.push(
      ...faults.map((fault) => `Command ${summary.commands}, ${JSON.stringify(command)}: ${fault}`),
    );
    summary.outcome = "stuck";
    break;
  }
  const view = observe(game);
  const { ending } = view.scenes;
  if (view.over) summary.outcome = "dead";
  else if (story && ending && summary.violations.length === 0) summary.outcome = "ending";
  const [quest] = story ? storiesIn({ view, mind }) : [];
  const next = quest && `${quest.title}: ${quest.objectives.find(({ isMet }) => !isMet)?.text ?? "a scene"}`;
  return {
    game,
    summary: {
      ...summary,
      fights: tally.fights,
      retries: tally.retries,
      ending,
      next,
      days: calendar(view.clock).day,
      level: levelOf(game),
      stateHash: stateHash(game),
    },
  };
}
