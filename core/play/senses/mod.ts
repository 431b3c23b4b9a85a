/** What the party overhears, how it waits, listens and follows, and what the hero thinks of it all. */
import type { Checked } from "../../rules/refusal.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import { guardOf } from "../guard.ts";
import type { System } from "../system.ts";
import { noteChats, overhear, takeChats } from "./overhearing.ts";
import { muse, noteLesson } from "./promptings.ts";
import { checkFollow, type Follow } from "./tailing.ts";
import { checkLinger, closeVigil, type Linger } from "./vigil.ts";

export type { SensesEvent } from "./events.ts";
export { earshot } from "./overhearing.ts";
export { firstSensesState, type SensesState } from "./state.ts";
export { observeQuarries, type Quarry, type SensesView, sensesView } from "./view.ts";
export { nextDawning } from "./vigil.ts";

export type SensesCommand = Linger | Follow;

/** The party has spent the command asleep, senseless, locked up or on the road. */
const HEEDLESS: readonly GameEvent["type"][] = ["rested", "woke", "recovered", "jailed", "travelled"];

function onStock(game: Game): void {
  const { events, state } = game;
  const chats = takeChats(game);
  const isTalking = state.talk.current && !state.talk.current.ended;
  if (!state.fight && !state.journey && !isTalking) {
    const isAlert = chats !== undefined && !events.some(({ type }) => HEEDLESS.includes(type));
    if (isAlert) overhear(game, chats, "passing");
    muse(game, isAlert || events.some(({ type }) => type === "lingered"));
  }
  closeVigil(game);
}

export const senses: System = {
  onMinute: (game, chats) => noteChats(game, chats),
  onLearning: (game, learning) => noteLesson(game, learning),
  onStock,
};

export const isSensesCommand = guardOf<SensesCommand>({ wait: true, listen: true, follow: true });

export function checkSenses(game: Game, command: SensesCommand): Checked {
  return command.type === "follow" ? checkFollow(game, command) : checkLinger(game, command);
}
