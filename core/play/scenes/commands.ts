import { type Checked, refuse } from "../../rules/refusal.ts";
import { isSo } from "../../society/predicate.ts";
import { firstThatHolds } from "../../society/variants.ts";
import type { Game } from "../game.ts";
import { guardOf } from "../guard.ts";
import { enterStage } from "../quests/progress.ts";
import { occasionFor } from "../quests/questions.ts";
import { worded } from "../quests/words.ts";
import { report } from "../report.ts";
import { applyOutcomes } from "../story/outcomes.ts";
import type { SceneChoiceDef } from "./content.ts";
import { type DueScene, dueScenes, isOccupied, openScene } from "./opening.ts";

export type ScenesCommand =
  /** `choice` is the id of one of the open scene's. */
  | { readonly type: "answer_scene"; readonly choice: string }
  | { readonly type: "put_off_scene" }
  /** `quest` is the id of a quest in hand, whose scene was put off. */
  | { readonly type: "open_scene"; readonly quest: string };

const NO_SUCH_CHOICE = refuse("There is no such choice.");

export const isScenesCommand = guardOf<ScenesCommand>({ answer_scene: true, put_off_scene: true, open_scene: true });

function answer(game: Game, { key, quest, stage, title }: DueScene, choice: SceneChoiceDef): void {
  const occasion = occasionFor(game, quest);
  const result = firstThatHolds(choice.result, occasion).map((text) => worded(quest, text));
  report(game, { type: "scene_answered", title, prompt: worded(quest, choice.prompt), result });
  applyOutcomes(game, occasion, `${key} ${choice.id}`, choice.outcomes);
  // Entering the same stage again would undo its objectives.
  if (choice.to !== stage) enterStage(game, quest, choice.to);
}

function checkAnswer(game: Game, open: DueScene, id: string): Checked {
  const choice = open.scene.choices.find((choice) => choice.id === id);
  if (!choice) return NO_SUCH_CHOICE;
  if (isSo(choice.when, occasionFor(game, open.quest))) return () => answer(game, open, choice);
  return choice.needs ? refuse(worded(open.quest, choice.needs)) : NO_SUCH_CHOICE;
}

function checkReopen(game: Game, id: string): Checked {
  const { scenes } = game.state;
  const due = dueScenes(game).find(({ quest }) => quest.id === id);
  if (!due) return refuse("Nothing of that quest is waiting to be decided.");
  if (isOccupied(game)) return refuse("First finish what you are doing.");
  return () => void (scenes.putOff = scenes.putOff.filter((key) => key !== due.key));
}

export function checkScenes(game: Game, command: ScenesCommand): Checked {
  if (command.type === "open_scene") return checkReopen(game, command.quest);
  const open = openScene(game);
  if (!open) return refuse("Nothing is waiting to be decided.");
  if (command.type === "answer_scene") return checkAnswer(game, open, command.choice);
  return open.scene.later ? () => void game.state.scenes.putOff.push(open.key) : refuse("This cannot wait.");
}
