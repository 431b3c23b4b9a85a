import type { Roller } from "../../../core/math/dice.ts";
import { type Game, observePassages, observeStable, type View } from "../../../core/mod.ts";
import { NOTE_ICONS } from "../../../core/play/roads/state.ts";
import { type Makers, picker } from "../makers.ts";

export const ROADS_TYPES = [
  ...["answer_event", "buy_mount", "sell_mount", "take_passage", "write_note", "erase_note"] as const,
];

export function roadsMakers(game: Game, { roads, hero }: View, roll: Roller): Makers<typeof ROADS_TYPES[number]> {
  const pick = picker(roll);
  const seldom = Number(roll(8) === 1);
  const { x, y } = hero.at;
  return {
    answer_event: [roads.event ? 60 : seldom, () => ({ type: "answer_event", choice: roll(4) - 1 })],
    buy_mount: [seldom, () => ({ type: "buy_mount", mount: pick(observeStable(game) ?? [])?.id ?? "nothing" })],
    sell_mount: [seldom, () => ({ type: "sell_mount" })],
    take_passage: [seldom, () => {
      const passage = pick(observePassages(game));
      return { type: "take_passage", to: passage?.to.id ?? "nowhere", by: passage?.by ?? "coach" };
    }],
    write_note: [seldom, () => ({ type: "write_note", at: { x, y }, text: "Here", icon: pick(NOTE_ICONS)! })],
    erase_note: [seldom, () => ({ type: "erase_note", at: pick(roads.notes)?.at ?? { x, y } })],
  };
}
