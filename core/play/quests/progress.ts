/** How a quest begins, moves from stage to stage, and ends. */
import { entry } from "../../math/table.ts";
import { introduce } from "../../society/people/acquaintance.ts";
import { stir } from "../../society/people/minds.ts";
import { isSo, type Occasion } from "../../society/predicate.ts";
import { shiftStanding } from "../../society/standing.ts";
import { DAY } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { markLead } from "../journal/leads.ts";
import { awardXp } from "../party/experience.ts";
import { report } from "../report.ts";
import { applyOutcomes } from "../story/outcomes.ts";
import { GIVER, type StageDef } from "./content.ts";
import type { About } from "./events.ts";
import { hasBegun, occasionFor } from "./questions.ts";
import {
  defOf,
  doneKey,
  isContract,
  mainFirst,
  MOST_CONTRACTS,
  MOST_ENDED,
  type Quest,
  roleOf,
  stageOf,
  type Terms,
} from "./state.ts";
import { castawaysOf, letGo } from "./stranding.ts";
import { drawUp, luckFor } from "./terms.ts";
import { titleOf, worded } from "./words.ts";

/** A deadline allows this many times the bare walk, which covers camps, foul weather and a heavy load. */
const TRAVEL_ALLOWANCE = 5;
/** What a quest's end does to its giver's regard. */
const REGARD = { done: 15, failed: -5 };

export function about(game: Game, terms: Terms): About {
  return { quest: terms.def, title: titleOf(game, terms), isContract: isContract(game, terms) };
}

/** The time that a stage gives, if it has a deadline. */
export function timeFor({ seconds }: Terms, { deadline }: StageDef): number | undefined {
  return deadline && deadline.days * DAY + TRAVEL_ALLOWANCE * seconds;
}

export function dueOf(game: Game, quest: Quest): number | undefined {
  const time = timeFor(quest, stageOf(game, quest));
  return time && quest.since + time;
}

export function hasRoomForContract(game: Game): boolean {
  return game.state.quests.active.filter((quest) => isContract(game, quest)).length < MOST_CONTRACTS;
}

function reward(game: Game, quest: Quest, fangs: number): void {
  const { state } = game;
  const { def, town, id, xp } = quest;
  state.fangs += fangs;
  awardXp(game, xp);
  shiftStanding(game, id, { town, reputation: defOf(game, quest).reward.reputation });
  if (isContract(game, quest)) state.quests.done[doneKey(def, town)] = (state.quests.done[doneKey(def, town)] ?? 0) + 1;
  report(game, { type: "quest_completed", ...about(game, quest), fangs, xp });
}

/** Takes a quest out of those in hand, which is why nothing can be paid twice. `reason` fails it where it stands. */
export function conclude(game: Game, quest: Quest, reason?: string): void {
  const { quests } = game.state;
  const stage = stageOf(game, quest);
  const result = reason === undefined && stage.ends === "done" ? "done" : "failed";
  const paid = result === "done" ? Math.round(quest.fangs * stage.pay / 100) : 0;
  quests.active = quests.active.filter((other) => other !== quest);
  quests.ended.push({ ...quest, since: game.state.clock, result, paid, ...reason && { reason } });
  const contracts = quests.ended.filter((ended) => isContract(game, ended));
  if (contracts.length > MOST_ENDED) quests.ended.splice(quests.ended.indexOf(contracts[0]!), 1);
  if (quests.tracked === quest.id) quests.tracked = mainFirst(game, quests.active.toReversed())[0]?.id ?? null;
  for (const castaway of castawaysOf(game, quest)) letGo(game, castaway);
  const giver = game.census.person(quest.roles[GIVER]?.id ?? "");
  if (giver) stir(game, giver, { regard: REGARD[result] });
  if (result === "done") reward(game, quest, paid);
  else report(game, { type: "quest_failed", ...about(game, quest), text: reason ?? worded(quest, stage.text) });
}

/** The party learns the sites and the people that a stage sends it to. */
function brief(game: Game, quest: Quest, { objectives, meeting }: StageDef): void {
  const { roles } = quest;
  const met = meeting && roleOf(game, quest, meeting.with);
  const marked = objectives.flatMap(({ mark, leads }) => [mark, ...leads.map(({ role, when }) => !when && role)]);
  for (const role of [GIVER, meeting?.with, met?.is === "stranded" && met.at, ...marked]) {
    const id = role && roles[role]?.id;
    const person = id && game.census.person(id);
    if (person) introduce(game, person);
    else if (id) markLead(game, id, 100);
  }
}

export function enterStage(game: Game, quest: Quest, id: string): void {
  const stage = stageOf(game, quest, id);
  const isFirst = quest.path.length === 0;
  // A stage that is come back to moves to the end, so a loop cannot make the path grow.
  if (quest.path.includes(id)) quest.path.splice(quest.path.indexOf(id), 1);
  quest.path.push(id);
  quest.met = stage.objectives.map(() => false);
  quest.since = game.state.clock;
  if (stage.ends) conclude(game, quest);
  else {
    brief(game, quest, stage);
    if (!isFirst) report(game, { type: "quest_moved", ...about(game, quest), text: worded(quest, stage.text) });
  }
  applyOutcomes(game, occasionFor(game, quest), `${quest.id} ${id}`, stage.outcomes);
}

/** The main story takes it from anything, another story from anything else, and a contract from nothing. */
function takesTracker(game: Game, quest: Quest): boolean {
  const { active, tracked } = game.state.quests;
  const holder = active.find(({ id }) => id === tracked);
  return !holder || defOf(game, quest).main || !isContract(game, quest) && !defOf(game, holder).main;
}

export function beginOnTerms(game: Game, terms: Terms): void {
  const { quests, clock } = game.state;
  const quest: Quest = { ...terms, path: [], met: [], since: clock };
  quests.active.push(quest);
  if (takesTracker(game, quest)) quests.tracked = quest.id;
  report(game, { type: "quest_begun", ...about(game, quest) });
  enterStage(game, quest, defOf(game, quest).stages[0]!.id);
}

/** Returns whether it began. Only a contract can be had twice. */
export function beginQuest(game: Game, id: string, { town }: Pick<Occasion, "town">): boolean {
  const def = entry(game.content.quests, id);
  const { active } = game.state.quests;
  if (def.contract ? !hasRoomForContract(game) : hasBegun(game, id)) return false;
  const terms = drawUp(game, def, town, luckFor(game, id), active);
  if (terms) beginOnTerms(game, terms);
  return terms !== undefined;
}

/**
 * Reads the present stage's objectives from the world, and returns the stage to go on to, if it is time. An objective
 * is announced as done only if the stage `wasShown`.
 */
export function reviewQuest(game: Game, quest: Quest, wasShown: boolean): string | undefined {
  const stage = stageOf(game, quest);
  const occasion = occasionFor(game, quest);
  const branch = stage.branches.find(({ when }) => isSo(when, occasion));
  if (branch) return branch.to;
  quest.met = stage.objectives.map((_, index) => quest.met[index] ?? false);
  stage.objectives.forEach(({ text, when, lasts }, index) => {
    const isMet = lasts && quest.met[index] || isSo(when, occasion);
    if (wasShown && isMet && !quest.met[index]) {
      report(game, { type: "objective_met", ...about(game, quest), text: worded(quest, text) });
    }
    quest.met[index] = isMet;
  });
  if (game.state.clock > (dueOf(game, quest) ?? Infinity)) return stage.deadline?.to;
  return quest.met.every(Boolean) ? stage.next : undefined;
}
