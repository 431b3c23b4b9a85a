import { countedRoller } from "../../core/math/dice.ts";
import { type Command, type Game, type GameEvent, observe, stateHash, type View } from "../../core/mod.ts";
import { heroOf, isOver } from "../../core/play/game.ts";
import { sheetOf } from "../../core/rules/sheet.ts";
import { calendar, DAY } from "../../core/world/clock.ts";
import { loadGame, type Recorder, saveGame } from "../../game/mod.ts";
import { FightTally } from "./fight_tally.ts";
import { nextInFight } from "./fighter.ts";
import { faultsIn } from "./invariants.ts";
import { emptyMind, mayTry } from "./mind.ts";
import { Mischief } from "./mischief.ts";
import { count, type Counts, ENGINE, type Engine, Referee } from "./referee.ts";
import { MOST_ROUNDS, storiesIn } from "./story.ts";
import { choicesToward } from "./walkthrough.ts";
import { nextErrand } from "./wanderer.ts";
import { wayOn } from "./way_on.ts";

/** It saves and loads after about one command in so many. */
const RELOAD_EVERY = 300;
/** A load empties every cache, which would hide a leak, so the monkey plays on from only one in so many. */
const MONKEY_ADOPTS_EVERY = 20;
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
  /** Whether random commands, legal and illegal, break in on its play, with the ledger kept. It then plays past an ending. */
  readonly monkey: boolean;
  /** It stops on reaching this level. */
  readonly level?: number;
  /** How many times it goes back to a save when the hero dies. */
  readonly retries?: number;
  /** With this it plays for an ending, once it has let so many days go by. Without, it takes contracts. */
  readonly story?: { readonly ending?: string; readonly idleDays: number };
  /** Made for the starting game. */
  readonly recorder?: Recorder;
  readonly engine?: Engine;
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
  /** How many commands of each type it sent. */
  readonly accepted: Counts;
  readonly refused: Counts;
  /** How many of the accepted were the monkey's. */
  whims: number;
}

function levelOf(game: Game): number {
  return sheetOf(game.content, heroOf(game).build).level;
}

/**
 * Plays until the story ends, the hero dies, the commands run out or something is found wrong. Every second fight is
 * delegated.
 */
export function autoplay(start: Game, plan: Plan): { game: Game; summary: Summary } {
  const { recorder, engine = ENGINE } = plan;
  const referee = new Referee(
    recorder ? { ...engine, apply: (_, command) => recorder.apply(command) } : engine,
    plan.monkey,
  );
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
    accepted: referee.accepted,
    refused: referee.refused,
    whims: 0,
  };
  const roll = countedRoller(start.world.seed, "autoplay", "", { rolls: 0 });
  const [mind, tally] = [emptyMind(), new FightTally()];
  const mischief = plan.monkey ? new Mischief(roll, referee.accepted) : undefined;
  const haste = plan.story && !plan.monkey ? STORY_HASTE : 1;
  const story = plan.story && { choices: plan.story.ending ? choicesToward(start.content, plan.story.ending) : [] };
  mind.idleUntil = observe(start).clock + (plan.story?.idleDays ?? 0) * DAY;
  const progressMade = () => PROGRESS.reduce((total, type) => total + (summary.events[type] ?? 0), 0);
  let [game, inThisFight, safe] = [start, 0, saveGame(start)];

  function sensible(view: View): Command | undefined {
    mind.story = view.clock >= mind.idleUntil && !view.scenes.ending ? story : undefined;
    if (!view.fight) return mind.rounds > MOST_ROUNDS ? undefined : nextErrand(game, view, mind, roll);
    // The dice are the same after a load, so a fight that is played the same way would be lost the same way.
    const handsOver = summary.deaths.length > 0 ? roll(HAND_OVER_EVERY) === 1 : tally.fights % 2 === 1;
    return handsOver && !view.fight.delegated && !view.fight.offer
      ? { type: "delegate", on: true }
      : nextInFight(game, view);
  }

  function reload(): string[] {
    const { loaded, faults } = referee.reload(game);
    summary.reloads++;
    if (mischief && roll(MONKEY_ADOPTS_EVERY) > 1) return faults;
    game = loaded;
    recorder?.follow(game);
    return faults;
  }

  /** Gives what went wrong. */
  function play(command: Command, view: View, isWhim: boolean): string[] {
    if (view.fight) tally.see(view.fight.order.filter(({ side }) => side === "hostile").map(({ id }) => id));
    const { events, faults } = referee.send(game, command);
    for (const event of events) {
      count(summary.events, event.type);
      if (event.type === "fight_ended") tally.end(event.outcome);
      if (event.type === "quest_completed") count(summary.quests, event.quest);
    }
    if (summary.commands % haste === 0) faults.push(...faultsIn(game));
    if (faults.length === 0 && roll(RELOAD_EVERY * haste) === 1) faults.push(...reload());
    if (command.type === "rest" && command.kind !== "short" && !isWhim && !game.state.fight && !isOver(game)) {
      safe = saveGame(game);
      recorder?.kept();
    }
    if (progressMade() > mind.progress) Object.assign(mind, { progress: progressMade(), rounds: 0 });
    summary.commands++;
    return faults.map((fault) => `Command ${summary.commands}, ${JSON.stringify(command)}: ${fault}`);
  }

  /** Sends a volley of illegal commands, or one legal one. Where the autoplayer is at a loss, the monkey plays on. */
  function monkeyAbout(mischief: Mischief, view: View): string[] {
    const onward = wayOn(game, view);
    if (!onward) return [`After command ${summary.commands}: No legal command lets play go on.`];
    const volley = mischief.volley(game, view);
    if (volley.length > 0) {
      const { sent, faults } = referee.sendIllegal(game, volley, plan.commands - summary.commands);
      summary.commands += sent;
      return faults.map((fault) => `By command ${summary.commands}: ${fault}`);
    }
    if (mind.rounds > MOST_ROUNDS) mind.rounds = 0;
    const whim = mischief.whim(game, view);
    return play(whim ?? sensible(view) ?? mischief.any(game, view) ?? onward, view, whim !== undefined);
  }

  /** As a player would, it loads the save from its last night's sleep, and keeps away from what killed it. */
  function retry({ clock, whereabouts: { name, spot }, delve: { floor } }: View): void {
    summary.deaths.push(`Level ${levelOf(game)}: ${name}, ${spot}${floor ? `, for level ${floor.suitedLevel}` : ""}`);
    if (mind.goal && !mayTry(mind, `died at ${mind.goal}`, MOST_DEATHS - 1)) {
      mind.shunned.set(mind.goal, levelOf(game) + 1);
    }
    game = loadGame(safe, game.content);
    recorder?.wentBack(game);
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
    if (story && view.scenes.ending && !mischief) break;
    if (view.over || levelOf(game) >= (plan.level ?? Infinity)) break;
    inThisFight = view.fight ? inThisFight + 1 : 0;
    const command = mischief ? undefined : sensible(view);
    const faults = mischief ? monkeyAbout(mischief, view) : command && play(command, view, false);
    if (mischief && faults?.length === 0 && summary.commands === plan.commands) faults.push(...reload());
    plan.onProgress?.(summary.commands, game);
    if (faults?.length === 0 && inThisFight <= LONGEST_FIGHT) continue;
    summary.violations.push(...faults ?? []);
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
      whims: mischief?.chosen ?? 0,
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
