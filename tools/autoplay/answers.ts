/** What it says in a talk, and chooses in a scene. */
import type { Roller } from "../../core/math/dice.ts";
import { observeTopics, type TopicView } from "../../core/mod.ts";
import { mayTry, type Turn, type Wishes } from "./mind.ts";

/** What it asks of someone whom the story sends it to, the most promising first. */
const ASKED: readonly TopicView["kind"][] = ["authored", "confront", "news"];

/** It says whatever would move one of its quests on, and in the story whatever is new. */
export function* talk({ game, view, mind }: Turn): Wishes {
  const topics = observeTopics(game).flatMap(({ topics }) => topics);
  const isBusiness = ({ id }: TopicView) => view.quests.active.some((quest) => id.split(/[ :/]/).includes(quest.id));
  for (const { id } of topics.filter(isBusiness)) yield { type: "say", topic: id };
  for (const kind of mind.story ? ASKED : []) {
    for (const topic of topics) {
      if (topic.kind === kind && topic.isNew && !topic.cost) yield { type: "say", topic: topic.id };
    }
  }
  yield { type: "end_talk" };
}

/**
 * In the main story it chooses by lot among what it has not tried, so that many games cover many ways. Elsewhere it
 * takes the first offer, which is how it comes by companions.
 */
export function* answerScene({ view, mind }: Turn, roll: Roller): Wishes {
  const { open: scene } = view.scenes;
  if (!scene) return;
  const { def, stage, quest } = scene;
  if (!mind.story) yield { type: "put_off_scene" };
  const open = scene.choices.filter(({ refused }) => !refused).map(({ id }) => id);
  const wanted = open.filter((id) =>
    mind.story?.choices.some((one) => one.quest === def && one.stage === stage && one.choice === id)
  );
  const first = view.quests.active.find(({ id }) => id === quest)?.isMain ? roll(open.length) - 1 : 0;
  const choices = [...wanted, ...open.slice(first), ...open.slice(0, first)];
  for (const choice of choices) {
    if (mayTry(mind, `chose ${def} ${stage} ${choice}`, 1)) yield { type: "answer_scene", choice };
  }
  yield { type: "answer_scene", choice: wanted[0] ?? open[roll(open.length) - 1]! };
}
