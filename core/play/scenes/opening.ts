/** When a stage's scene is before the player. */
import { endJourney } from "../commands/travel.ts";
import type { Game } from "../game.ts";
import { mainFirst, type Quest, stageOf } from "../quests/state.ts";
import { worded } from "../quests/words.ts";
import { report } from "../report.ts";
import type { SceneDef } from "./content.ts";

export interface DueScene {
  readonly key: string;
  readonly quest: Quest;
  readonly stage: string;
  readonly scene: SceneDef;
  readonly title: string;
}

/** Those whose objectives are met, put off or not. */
export function dueScenes(game: Game): DueScene[] {
  return mainFirst(game, game.state.quests.active).flatMap((quest) => {
    const { id, scene, objectives } = stageOf(game, quest);
    if (!scene || objectives.some((_, index) => !quest.met[index])) return [];
    return [{ key: `${quest.id} ${id}`, quest, stage: id, scene, title: worded(quest, scene.title) }];
  });
}

export function isOccupied({ state: { fight, talk, law, roads } }: Game): boolean {
  return Boolean(fight || talk.current || law.arrest || roads.pending);
}

export function openScene(game: Game): DueScene | undefined {
  return isOccupied(game) ? undefined : dueScenes(game).find(({ key }) => !game.state.scenes.putOff.includes(key));
}

/** One that was put off is forgotten once it is no longer due, so it opens by itself when the party comes back. */
export function keepUpScenes(game: Game): void {
  const { scenes } = game.state;
  scenes.putOff = scenes.putOff.filter((put) => dueScenes(game).some(({ key }) => key === put));
  const open = openScene(game);
  if (open && open.key !== scenes.announced) {
    endJourney(game, "halted");
    report(game, { type: "scene_opened", title: open.title });
  }
  scenes.announced = open?.key ?? null;
}
