/** The answers to the predicate language's questions about quests and their roles. */
import { distance } from "../../math/grid.ts";
import type { Occasion } from "../../society/predicate.ts";
import type { Binding } from "../../society/roles.ts";
import type { QuestQuestion, RoleQuestion } from "../../society/world_question.ts";
import { onMap } from "../../world/underground.ts";
import { countHeld } from "../crafts/supplies.ts";
import { isCleared, isPrizeTaken } from "../delve/progress.ts";
import { type Game, heroOf } from "../game.ts";
import { occasionIn } from "../townsfolk/occasions.ts";
import { GIVER } from "./content.ts";
import { doneKey, type Quest, type Terms } from "./state.ts";

/** Near enough to have had a good look. */
const REACHED_TILES = 12;

/** The giver is its speaker. */
export function occasionFor(game: Game, { town, roles }: Terms): Occasion {
  const giver = roles[GIVER];
  return { ...occasionIn(game, town, giver && game.census.person(giver.id)), roles };
}

/** How far the party has got with some goods or foes, out of how many. */
export function progressOn(game: Game, { id, count, members }: Binding): readonly [number, number] | undefined {
  if (members) return [members.filter((member) => game.state.gone.includes(member)).length, members.length];
  return count ? [Math.min(count, countHeld(game, id)), count] : undefined;
}

export function askOfRole(game: Game, { test }: RoleQuestion, binding: Binding): boolean {
  switch (test) {
    case "cleared":
      return isCleared(game, binding.id);
    case "looted":
      return isPrizeTaken(game, binding.id);
    case "beaten":
    case "holding": {
      const [got, wanted] = progressOn(game, binding) ?? [0, 1];
      return got === wanted;
    }
    case "reached":
      return binding.at !== undefined && distance(onMap(game.world, heroOf(game).at), binding.at) <= REACHED_TILES;
    case "visiting": {
      const { x, y } = onMap(game.world, heroOf(game).at);
      return game.ground.settlementAt(x, y)?.id === binding.id;
    }
    case "talking":
      return game.state.talk.current?.person === binding.id;
  }
}

export function askOfQuest({ state: { quests } }: Game, { quest, is, stage }: QuestQuestion): boolean {
  const isIt = ({ def, path }: Quest) =>
    def === quest && (stage === undefined || (is === "active" ? path.at(-1) === stage : path.includes(stage)));
  // Old contracts leave the journal, but the count of those done is kept.
  const wasDone = () =>
    stage === undefined && Object.keys(quests.done).some((key) => key.startsWith(doneKey(quest, "")));
  if (is === "failed" || is === "done") {
    return quests.ended.some((ended) => ended.result === is && isIt(ended)) || is === "done" && wasDone();
  }
  return quests.active.some(isIt) || quests.outdated.some(isIt) ||
    is === "begun" && (quests.ended.some(isIt) || wasDone());
}

export function hasBegun(game: Game, quest: string): boolean {
  return askOfQuest(game, { test: "quest", quest, is: "begun" });
}
