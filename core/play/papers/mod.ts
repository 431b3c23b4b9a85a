/** Documents to read and what can be spotted in them. */
import type { Checked } from "../../rules/refusal.ts";
import type { Game } from "../game.ts";
import { guardOf } from "../guard.ts";
import { noticeHoards } from "../surroundings/hoards.ts";
import type { System } from "../system.ts";
import { checkTakePaper, letFall } from "./finding.ts";
import { checkPickRow, checkReadPaper } from "./reading.ts";

export type { PapersContent } from "./content.ts";
export type { PapersEvent } from "./events.ts";
export { givePaper } from "./reading.ts";
export { firstPapersState, type PapersState } from "./state.ts";
export { type PapersView, papersView } from "./view.ts";

export type PapersCommand =
  | { readonly type: "take_paper" | "read_paper"; readonly paper: string }
  /** `row` counts from 0. */
  | { readonly type: "pick_row"; readonly paper: string; readonly row: number };

export const isPapersCommand = guardOf<PapersCommand>({ take_paper: true, read_paper: true, pick_row: true });

export function checkPapers(game: Game, command: PapersCommand): Checked {
  switch (command.type) {
    case "take_paper":
      return checkTakePaper(game, command.paper);
    case "read_paper":
      return checkReadPaper(game, command.paper);
    case "pick_row":
      return checkPickRow(game, command.paper, command.row);
  }
}

export const papers: System = {
  onEvent: (game, event) => event.type === "died" ? letFall(game, event.who) : undefined,
  onStock: (game) => game.state.fight ? undefined : noticeHoards(game),
};
