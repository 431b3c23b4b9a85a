/** The slowest command and query that a player can meet, early and late, in small places and large. */
import { takeStock } from "../../core/play/apply.ts";
import { takeLevelsUnasked } from "../../core/play/commands/level_up.ts";
import { heroOf, partyOf } from "../../core/play/game.ts";
import { bringParty } from "../../core/play/party/following.ts";
import { sceneOf } from "../../core/play/surroundings/scene.ts";
import { MAX_LEVEL, xpForLevel } from "../../core/rules/character/levels.ts";
import { sheetOf } from "../../core/rules/sheet.ts";
import type { Settlement } from "../../core/world/continent/world.ts";
import {
  apply,
  type Command,
  type Game,
  loadContent,
  loadGame,
  observe,
  parseSeed,
  planJourney,
  previewHero,
  previewWalk,
  saveGame,
} from "../../mod.ts";
import { COMMAND_TYPES } from "../autoplay/monkey.ts";
import { autoplay, type Plan } from "../autoplay/play.ts";
import { setUp } from "../autoplay/setup.ts";
import { FOUR, stagedParty } from "../browser/staged_party.ts";
import { progress } from "../cli/task.ts";
import { type Asker, askEverything } from "../forge/queries.ts";
import { playCampaign } from "../saves/campaign.ts";
import { type Bench, freshSeeds, type Result, result } from "./measure.ts";

const BUDGET_MS = 50;
const MONKEY_COMMANDS = 2000;
/** Enough for a mount, a passage and anything in a shop. */
const PURSE = 10_000;
/** Every query is asked after one command in so many. */
const ASK_EVERY = 100;
const LONG_WALK_TILES = 60;
const SHOWN = 10;
const ROOM_TILES = 12;

interface Timing {
  /** A type of command, or a query's name. */
  readonly name: string;
  readonly ms: number;
}

function applyAndObserve(game: Game, command: Command): ReturnType<typeof apply> {
  const outcome = apply(game, command);
  observe(game);
  return outcome;
}

/** What the autoplayer needs in order to have its commands timed, and the queries between them. */
function stopwatch(timings: Timing[]): Pick<Plan, "engine" | "onProgress"> {
  function time<Answer>(work: () => Answer, nameOf: (answer: Answer) => string): Answer {
    const began = performance.now();
    const answer = work();
    const name = nameOf(answer);
    timings.push({ name, ms: performance.now() - began });
    return answer;
  }
  const ask: Asker = (question, ...args) => time(() => question(...args), () => question.name);
  return {
    engine: {
      load: loadGame,
      apply: (game, command) => time(() => applyAndObserve(game, command), ({ ok }) => ok ? command.type : "refusal"),
    },
    onProgress(commands, game) {
      if (commands % ASK_EVERY !== 1) return;
      askEverything(game, ask);
      const [round, { settlements }] = [Math.floor(commands / ASK_EVERY), game.world];
      ask(planJourney, game, settlements[round % settlements.length]!);
      const { x, y } = heroOf(game).at;
      ask(previewWalk, game, { x: x + LONG_WALK_TILES, y });
      ask(previewHero, game.content, FOUR[round % FOUR.length]!, MAX_LEVEL);
    },
  };
}

function atHighestLevel(game: Game): Game {
  for (const member of partyOf(game)) {
    const levelsDue = MAX_LEVEL - sheetOf(game.content, member.build).level;
    takeLevelsUnasked(game, Object.assign(member, { xp: xpForLevel(MAX_LEVEL), levelsDue, levelsItself: true }));
  }
  return game;
}

/** The monkey plays on from the middle of a town, in a copy of the game. */
function timingsIn(start: Game, town: Settlement): Timing[] {
  const game = loadGame(saveGame(start), start.content);
  if (!bringParty(game, sceneOf(game, [town]), town, ROOM_TILES)) throw new Error(`No room in ${town.name}.`);
  game.state.fangs += PURSE;
  takeStock(game);
  const timings: Timing[] = [];
  const plan = { commands: MONKEY_COMMANDS, monkey: true, retries: MONKEY_COMMANDS, ...stopwatch(timings) };
  const { violations } = autoplay(game, plan).summary;
  if (violations.length > 0) throw new Error(`Seed ${game.world.seed}, in ${town.name}: ${violations.join(" ")}`);
  return timings;
}

function slowest(name: string, timings: readonly Timing[]): Result {
  return result(`sweep/${name}`, [timings.reduce((most, { ms }) => Math.max(most, ms), 0)], "ms", BUDGET_MS);
}

function sweep(): Result[] {
  const content = loadContent();
  const [first, second, third] = freshSeeds(3).map(parseSeed);
  const campaign: Timing[] = [];
  const starts = {
    new: setUp(content, { seed: first! }).game,
    "new-20": stagedParty(content, second!, FOUR, MAX_LEVEL),
    "finished-20": atHighestLevel(playCampaign(content, third!, stopwatch(campaign)).game),
  };
  const runs = new Map([["campaign", campaign]]);
  for (const [stage, game] of Object.entries(starts)) {
    const towns = game.world.settlements.toSorted((a, b) => a.tier - b.tier);
    for (const [size, town] of Object.entries({ hamlet: towns.at(-1)!, capital: towns[0]! })) {
      progress(`Timing sweep/${stage}/${size}`);
      runs.set(`${stage}/${size}`, timingsIn(game, town));
    }
  }
  const byName = Map.groupBy([...runs.values()].flat(), ({ name }) => name);
  const worst = [...byName].map(([name, timings]) => slowest(name, timings)).sort((a, b) => b.median - a.median);
  const untimed = COMMAND_TYPES.filter((type) => !byName.has(type));
  if (untimed.length > 0) console.error(`The sweep had no occasion for: ${untimed.join(", ")}.`);
  return [
    ...[...runs].map(([name, timings]) => slowest(name, timings)),
    ...worst.slice(0, SHOWN),
    result("sweep/untimed", [untimed.length], `of ${COMMAND_TYPES.length} types`, null),
  ];
}

export const SWEEP_BENCHES: Readonly<Record<string, Bench>> = { sweep };
