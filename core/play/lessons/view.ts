import { isSo } from "../../society/predicate.ts";
import { type Game, heroOf } from "../game.ts";
import { isHailed } from "../law/good_turns.ts";
import { occasionOf } from "../townsfolk/occasions.ts";
import type { HintCue, HintDef } from "./content.ts";
import { lessonsInHand } from "./in_hand.ts";

export interface LessonsView {
  readonly hint?: Pick<HintDef, "text" | "touch_text" | "ends_on_map" | "unaided">;
}

const CUES: Readonly<Record<HintCue, (game: Game) => boolean>> = {
  fighting: ({ state }) => state.fight !== null,
  hailed: isHailed,
  tracking: ({ state }) => state.scent.quarry !== null,
  sniffing: ({ state }) => state.scent.sniffing,
};

/** Nothing, once there are no lessons. Outside a town there is no hint, since the party has other things in mind. */
export function lessonsView(game: Game): LessonsView | undefined {
  const lessons = lessonsInHand(game);
  if (!lessons) return undefined;
  const { x, y } = heroOf(game).at;
  if (!game.ground.settlementAt(x, y)) return {};
  const occasion = occasionOf(game);
  const hint = lessons.hints.find(({ when, cue }) =>
    (!game.state.fight || cue === "fighting") && (!cue || CUES[cue](game)) && isSo(when, occasion)
  );
  if (!hint) return {};
  const { text, touch_text, ends_on_map, unaided } = hint;
  return { hint: { text, touch_text, ends_on_map, unaided } };
}
