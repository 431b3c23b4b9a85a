/** Playing an authored quest by its scenes and talks, with the journeys and the fights staged. */
import { assert } from "@std/assert";
import { type Game, type GameEvent, observe } from "../../../core/mod.ts";
import { removeForGood } from "../../../core/play/surroundings/creatures.ts";
import { type Quest, stageOf } from "../../../core/play/quests/state.ts";
import { HOUR } from "../../../core/world/clock.ts";
import { callOn, standBy, viewOf } from "../../core/play/quests/contracting.ts";
import { must, settle } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { topics } from "../../support/talking.ts";

/** Picks one of the ids of the choices that are open. */
export type Chooser = (open: readonly string[]) => string | undefined;

export const FIRST: Chooser = (open) => open[0];
export const LAST: Chooser = (open) => open.at(-1);

/** More than any quest takes, so that one which goes round in a ring fails. */
const MOST_STEPS = 60;

export function inHand({ state }: Game, def: string): Quest | undefined {
  return state.quests.active.find((quest) => quest.def === def);
}

export function endTalk(game: Game): void {
  if (game.state.talk.current) must(game, { type: "end_talk" });
}

function speak(game: Game, quest: Quest, role: string, choose: Chooser): void {
  callOn(game, present(quest.roles[role]).id);
  const open = topics(game).filter(({ id, refused }) => id.startsWith(quest.id) && !refused).map(({ id }) => id);
  must(game, { type: "say", topic: present(choose(open), `${quest.def} has nothing to say.`) });
  endTalk(game);
}

function meetObjective(game: Game, quest: Quest): void {
  const { id: stage, objectives } = stageOf(game, quest);
  const { when } = present(objectives[quest.met.indexOf(false)], `${quest.def} has nothing to do at ${stage}.`);
  if (when.test === "beaten") {
    for (const id of present(quest.roles[when.role]?.members)) removeForGood(game, present(game.state.creatures[id]));
    settle(game);
  } else {
    // Some things happen only at night.
    game.state.clock += HOUR;
    standBy(game, present(viewOf(game, quest)?.objectives.find(({ isMet }) => !isMet)?.mark).at);
  }
}

export function answer(game: Game, choice: string): readonly GameEvent[] {
  return must(game, { type: "answer_scene", choice });
}

/** Until the quest ends, or comes to the stage `until`. */
export function follow(game: Game, def: string, choose: Chooser, until?: string): void {
  const quest = present(inHand(game, def), `${def} has not begun.`);
  for (let steps = 0; inHand(game, def) && stageOf(game, quest).id !== until; steps++) {
    assert(steps < MOST_STEPS, `${def} is stuck at ${stageOf(game, quest).id}.`);
    // A staged call may have put the party inside somebody's house.
    if (game.state.law.arrest) must(game, { type: "pay_fine" });
    const [scene, { meeting }] = [observe(game).scenes.open, stageOf(game, quest)];
    if (scene) answer(game, present(choose(scene.choices.filter(({ refused }) => !refused).map(({ id }) => id))));
    else if (meeting) speak(game, quest, meeting.with, choose);
    else meetObjective(game, quest);
  }
}

export function resultOf({ state }: Game, def: string): string | undefined {
  return state.quests.ended.find((quest) => quest.def === def)?.result;
}
