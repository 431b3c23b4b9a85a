import type { Point } from "../../math/grid.ts";
import type { Checked } from "../../rules/refusal.ts";
import type { Game } from "../game.ts";
import { guardOf } from "../guard.ts";
import { checkAnswer } from "./answering.ts";
import { checkBuyMount, checkSellMount } from "./mounts.ts";
import { checkEraseNote, checkWriteNote } from "./notes.ts";
import { checkPassage, type Conveyance } from "./passage.ts";
import type { MapNote } from "./state.ts";

export type RoadsCommand =
  /** `choice` is an index into the choices of the event that has stopped the party. */
  | { readonly type: "answer_event"; readonly choice: number }
  | { readonly type: "buy_mount"; readonly mount: string }
  | { readonly type: "sell_mount" }
  /** `to` is the id of a settlement. */
  | { readonly type: "take_passage"; readonly to: string; readonly by: Conveyance }
  | { readonly type: "write_note" } & MapNote
  | { readonly type: "erase_note"; readonly at: Point };

export const isRoadsCommand = guardOf<RoadsCommand>({
  answer_event: true,
  buy_mount: true,
  sell_mount: true,
  take_passage: true,
  write_note: true,
  erase_note: true,
});

export function checkRoads(game: Game, command: RoadsCommand): Checked {
  switch (command.type) {
    case "answer_event":
      return checkAnswer(game, command.choice);
    case "buy_mount":
      return checkBuyMount(game, command.mount);
    case "sell_mount":
      return checkSellMount(game);
    case "take_passage":
      return checkPassage(game, command.to, command.by);
    case "write_note":
      return checkWriteNote(game, command);
    case "erase_note":
      return checkEraseNote(game, command.at);
  }
}
