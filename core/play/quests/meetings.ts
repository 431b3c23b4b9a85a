/** Ending a stage by a word with someone, or by a note on their town's board. */
import type { Point } from "../../math/grid.ts";
import type { Person } from "../../society/people/person.ts";
import { spellAt } from "../../society/people/routine.ts";
import { isSo } from "../../society/predicate.ts";
import type { Game } from "../game.ts";
import { takeFromBags } from "../story/fortunes.ts";
import type { ChoiceDef } from "./content.ts";
import { enterStage } from "./progress.ts";
import { occasionFor } from "./questions.ts";
import { tellOfClearings } from "./renown.ts";
import { isContract, type Quest, stageOf } from "./state.ts";

/** Whom the party is to see, once it has done all else that the stage asks. */
export function awaitedBy(game: Game, quest: Quest): Person | undefined {
  const { meeting } = stageOf(game, quest);
  return meeting && quest.met.every(Boolean) ? game.census.person(quest.roles[meeting.with]!.id) : undefined;
}

export function isAwaitedByStory(game: Game, { id }: Person): boolean {
  return game.state.quests.active.some((quest) => !isContract(game, quest) && awaitedBy(game, quest)?.id === id);
}

/** Where a resident's day has them at this hour, or is taking them. Nothing, if that is to bed, where no caller is wanted. */
export function usualSpotOf({ census, state }: Game, person: Person): Point | undefined {
  const { stop } = spellAt(person, state.clock);
  if (stop.activity === "sleeping") return undefined;
  const { x, y } = census.streetsOf(stop.town).spotOf(stop);
  return { x, y };
}

export function choicesIn(game: Game, quest: Quest): ChoiceDef[] {
  const occasion = occasionFor(game, quest);
  return (stageOf(game, quest).meeting?.choices ?? []).filter(({ when, takes }) =>
    isSo(when, occasion) && (takes === undefined || isSo({ test: "holding", role: takes }, occasion))
  );
}

/** The choice that a quest is handed in by at a town's board, if it can be now. */
export function choiceAtBoard(game: Game, quest: Quest, town: string): ChoiceDef | undefined {
  const isDue = stageOf(game, quest).meeting?.or_board && awaitedBy(game, quest)?.town === town;
  return isDue ? choicesIn(game, quest).find(({ check }) => !check) : undefined;
}

/** `hearers` are told what the party has done at the quest's places. */
export function choose(game: Game, quest: Quest, { takes, to }: ChoiceDef, hearers: readonly Person[]): void {
  const goods = takes === undefined ? undefined : quest.roles[takes];
  if (goods) takeFromBags(game, goods.id, goods.count ?? 0);
  tellOfClearings(game, Object.values(quest.roles).map(({ id }) => id), hearers);
  enterStage(game, quest, to);
}
