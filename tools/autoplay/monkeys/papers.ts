import type { Roller } from "../../../core/math/dice.ts";
import { type Command, type Game, interactions, type View } from "../../../core/mod.ts";
import { type Makers, picker } from "../makers.ts";

export const PAPERS_TYPES = ["take_paper", "read_paper", "pick_row", "take_contraband", "sell_contraband"] as const;

export function papersMakers(game: Game, view: View, roll: Roller): Makers<typeof PAPERS_TYPES[number]> {
  const pick = picker(roll);
  const { held, glints } = view.papers;
  const offered = (fallback: Command) => (): Command =>
    interactions(game).find(({ command }) => command.type === fallback.type)?.command ?? fallback;
  function pickRow(): Command {
    const paper = pick(held);
    return { type: "pick_row", paper: paper?.id ?? "", row: pick(paper?.open ?? []) ?? 0 };
  }
  const eager = glints.length > 0 ? 10 : 1;
  return {
    take_paper: [eager, offered({ type: "take_paper", paper: "" })],
    read_paper: [1, () => ({ type: "read_paper", paper: pick(held)?.id ?? "" })],
    pick_row: [1, pickRow],
    take_contraband: [eager, offered({ type: "take_contraband", stash: "" })],
    sell_contraband: [1, offered({ type: "sell_contraband", goods: "", buyer: "" })],
  };
}
