/** Conversation: who can be spoken to, what can be said, and what comes of it. */
import type { System } from "../system.ts";
import { keepUp } from "./conversation.ts";
import { neighbours, noteComings } from "./nearby.ts";
import { easeFrights } from "./topics/witnesses.ts";

export type { CheckView } from "./attempts.ts";
export { checkTalk, isTalkCommand, type TalkCommand } from "./commands.ts";
export type { TalkEvent } from "./events.ts";
export { REACH_TILES } from "../townsfolk/reach.ts";
export { firstTalkState, type Remark, type TalkState } from "./state.ts";
export type { TopicKind } from "./topic.ts";
export {
  type ConversationView,
  type NearbyView,
  observeLooks,
  observeTopics,
  type TalkView,
  talkView,
  type TopicGroup,
  type TopicView,
} from "./view.ts";

export const talk: System = {
  onMinute: easeFrights,
  onStock(game): void {
    const near = game.state.fight ? [] : neighbours(game);
    keepUp(game, near);
    noteComings(game, near);
  },
};
