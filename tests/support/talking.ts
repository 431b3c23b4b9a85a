/** Walking up to someone, and saying things to them. */
import { around, nearestTile } from "../../core/math/grid.ts";
import type { Game, GameEvent } from "../../core/mod.ts";
import { heroOf, partyOf } from "../../core/play/game.ts";
import { creaturesIn } from "../../core/play/surroundings/creatures.ts";
import { type ConversationView, observeTopics, talkView, type TopicView } from "../../core/play/talk/mod.ts";
import { canSee } from "../../core/rules/scene.ts";
import type { Person } from "../../core/society/people/person.ts";
import { whereIs } from "../../core/society/people/whereabouts.ts";
import { must, settle } from "./games.ts";
import { present } from "./present.ts";

/** Puts the party beside someone, in no time. */
export function approach(game: Game, person: Person): readonly GameEvent[] {
  const others = creaturesIn(game, around(whereIs(game, person).at, 8)).filter(({ side }) => side !== "party");
  const { at } = present(others.find(({ id }) => id === person.id), `${person.name} is nowhere.`);
  const tile = nearestTile(
    at,
    2,
    ({ x, y }) =>
      game.ground.passageAt(x, y) !== "blocked" && canSee(game.ground, at, { x, y }) &&
      !others.some((other) => other.at.x === x && other.at.y === y),
  );
  for (const member of partyOf(game)) member.at = { ...heroOf(game).at, ...present(tile) };
  return settle(game);
}

export function talkTo(game: Game, person: Person): readonly GameEvent[] {
  approach(game, person);
  return must(game, { type: "talk", person: person.id });
}

export function conversation(game: Game): ConversationView {
  return present(talkView(game, []).conversation, "There is no talk.");
}

export function topics(game: Game): TopicView[] {
  return observeTopics(game).flatMap((group) => group.topics);
}

/** The first whose id or prompt begins with some words. */
export function topic(game: Game, words: string): TopicView | undefined {
  return topics(game).find(({ id, prompt }) => id.startsWith(words) || prompt.startsWith(words));
}

export function raise(game: Game, words: string): readonly GameEvent[] {
  return must(game, { type: "say", topic: present(topic(game, words), `"${words}" is not offered.`).id });
}

/** The words spoken in some events. */
export function heard(events: readonly GameEvent[]): string[] {
  return events.flatMap((event) => event.type === "line_spoken" ? [event.text] : []);
}
