import { beliefOf } from "../../society/knowledge/beliefs.ts";
import type { Fact } from "../../society/knowledge/fact.ts";
import { PARTY } from "../../society/society.ts";
import type { Game } from "../game.ts";

/** Whether the party has a fact from a speaker that it could not see. */
export function isFromAVoice(game: Game, fact: Fact): boolean {
  return game.state.senses.voices.includes(fact.id) && beliefOf(game, PARTY, fact)?.how === "overheard";
}
