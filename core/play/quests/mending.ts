/** Taking up a saved quest whose pack has been rewritten since. */
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { about, conclude, enterStage } from "./progress.ts";
import { defOf, type Quest, stageOf } from "./state.ts";
import { recast } from "./terms.ts";
import { titleOf } from "./words.ts";

function mend(game: Game, quest: Quest): void {
  const { stages } = defOf(game, quest);
  const { path } = quest;
  const left = path.at(-1);
  path.splice(0, path.length, ...path.filter((id) => stages.some((stage) => stage.id === id)));
  if (path.length === 0) path.push(stages[0]!.id);
  const isCast = recast(game, quest);
  game.state.quests.active.push(quest);
  if (!isCast) return conclude(game, quest, "This quest has changed since the game was saved, and cannot go on here.");
  const stage = stageOf(game, quest);
  if (stage.id === left && !stage.ends) return;
  const text = `${titleOf(game, quest)} has changed since the game was saved, and goes on from an earlier point.`;
  if (!stage.ends) report(game, { type: "quest_moved", ...about(game, quest), text });
  enterStage(game, quest, stage.id);
}

/** Each keeps its id and its roles, so no outcome happens twice and nobody is swapped. */
export function mendOutdated(game: Game): void {
  const { outdated } = game.state.quests;
  while (outdated.length > 0) mend(game, outdated.shift()!);
}
