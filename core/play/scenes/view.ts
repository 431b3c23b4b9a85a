import { entry } from "../../math/table.ts";
import type { Look } from "../../rules/content.ts";
import { isSo, type Occasion, personIn } from "../../society/predicate.ts";
import { firstThatHolds, paragraphsOf } from "../../society/variants.ts";
import { type Game, heroOf } from "../game.ts";
import { occasionFor } from "../quests/questions.ts";
import { defOf } from "../quests/state.ts";
import { titleOf, worded } from "../quests/words.ts";
import type { SceneDef } from "./content.ts";
import { lookOfCompanion, portraitOf } from "./endings.ts";
import { type DueScene, openScene } from "./opening.ts";
import type { ReachedEnding } from "./state.ts";

export interface SceneChoiceView {
  readonly id: string;
  readonly prompt: string;
  /** Why it is greyed. */
  readonly refused?: string;
}

export interface SceneView {
  /** The id of the quest in hand, its id in `quests`, and that of its stage. */
  readonly quest: string;
  readonly def: string;
  readonly stage: string;
  readonly questTitle: string;
  readonly icon: string;
  readonly title: string;
  readonly portrait?: Look;
  readonly paragraphs: readonly string[];
  readonly choices: readonly SceneChoiceView[];
  readonly canPutOff: boolean;
}

export interface ScenesView {
  /** The one that waits for an answer. */
  readonly open?: SceneView;
  /** The id in `endings` of the one that has been reached. */
  readonly ending?: string;
}

export interface EndingView extends ReachedEnding {
  /** How many endings there are, and the names of the origins that this hero did not have. */
  readonly outOf: number;
  readonly otherOrigins: readonly string[];
}

function faceOf(game: Game, { who, companion }: SceneDef, occasion: Occasion): Look | undefined {
  if (companion) return lookOfCompanion(game, entry(game.content.companions, companion));
  const person = who === undefined ? undefined : personIn(occasion, who);
  return person && !game.state.gone.includes(person.id) ? portraitOf(game, person) : undefined;
}

function sceneView(game: Game, { quest, stage, scene, title }: DueScene): SceneView {
  const occasion = occasionFor(game, quest);
  const more = scene.more.filter(({ when }) => isSo(when, occasion)).flatMap(paragraphsOf);
  return {
    quest: quest.id,
    def: quest.def,
    stage,
    questTitle: titleOf(game, quest),
    icon: defOf(game, quest).icon,
    title,
    portrait: faceOf(game, scene, occasion),
    paragraphs: [...firstThatHolds(scene.text, occasion), ...more].map((text) => worded(quest, text)),
    choices: scene.choices.flatMap(({ id, prompt, when, needs }): SceneChoiceView[] => {
      const choice = { id, prompt: worded(quest, prompt) };
      return isSo(when, occasion) ? [choice] : needs ? [{ ...choice, refused: worded(quest, needs) }] : [];
    }),
    canPutOff: scene.later !== undefined,
  };
}

export function scenesView(game: Game): ScenesView {
  const open = openScene(game);
  return { open: open && sceneView(game, open), ending: game.state.scenes.ending?.id };
}

export function observeEnding(game: Game): EndingView | undefined {
  const { content, state: { scenes: { ending } } } = game;
  if (!ending) return undefined;
  const { build } = heroOf(game);
  const others = [...content.origins.values()].filter(({ id }) => build.kind === "character" && id !== build.origin);
  return { ...ending, outOf: content.endings.size, otherOrigins: others.map(({ name }) => name) };
}
