import type { Roller } from "../../../core/math/dice.ts";
import type { Game, View } from "../../../core/mod.ts";
import type { Makers } from "../makers.ts";

export const PAPERS_TYPES = ["papers_command"] as const;

export function papersMakers(_game: Game, _view: View, _roll: Roller): Makers<typeof PAPERS_TYPES[number]> {
  return { papers_command: [0, () => ({ type: "papers_command" })] };
}
