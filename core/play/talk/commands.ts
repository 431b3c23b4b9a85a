import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Game } from "../game.ts";
import { guardOf } from "../guard.ts";
import { openTopics } from "./agenda.ts";
import { beginTalk, leaveTalk, raise } from "./conversation.ts";
import { examine } from "./looks.ts";
import { neighbours, whyNotTalk } from "./nearby.ts";
import { sittingOf } from "./topic.ts";

export type TalkCommand =
  | { readonly type: "talk" | "examine"; readonly person: string }
  /** `topic` is the id of one that a view offers. */
  | { readonly type: "say"; readonly topic: string }
  /** Takes leave, or puts away a talk that has ended. */
  | { readonly type: "end_talk" };

const NOT_TALKING = refuse("You are not talking to anyone.");

export const isTalkCommand = guardOf<TalkCommand>({ talk: true, examine: true, say: true, end_talk: true });

function checkSay(game: Game, id: string): Checked {
  const sitting = sittingOf(game);
  if (!sitting || sitting.talk.ended) return NOT_TALKING;
  const topic = openTopics(sitting).find((one) => one.id === id);
  if (!topic) return refuse("That is not something that you can say now.");
  return topic.refused ? refuse(topic.refused) : () => raise(sitting, topic);
}

/** The party talks as one, whichever member the command is for. */
export function checkTalk(game: Game, command: TalkCommand): Checked {
  const { current } = game.state.talk;
  if (command.type === "say") return checkSay(game, command.topic);
  if (command.type === "end_talk") return current ? () => leaveTalk(game) : NOT_TALKING;
  const neighbour = neighbours(game).find(({ person }) => person.id === command.person);
  if (!neighbour) return refuse("Nobody like that is within reach.");
  if (command.type === "examine") return () => examine(game, neighbour.person, neighbour.body);
  if (current?.person === command.person && !current.ended) return refuse("You are talking to them already.");
  return whyNotTalk(game, neighbour) ?? (() => beginTalk(game, neighbour));
}
