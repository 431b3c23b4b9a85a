import type { Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Creature } from "../../rules/creature.ts";
import { type Checked, type Refusal, refuse } from "../../rules/refusal.ts";
import type { Command } from "../commands/command.ts";
import type { Game } from "../game.ts";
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

const TYPES: Readonly<Record<RoadsCommand["type"], true>> = {
  answer_event: true,
  buy_mount: true,
  sell_mount: true,
  take_passage: true,
  write_note: true,
  erase_note: true,
};

/** What neither moves the party nor takes any time, and so may be done while an event waits. */
const MEANWHILE: readonly Command["type"][] = [
  ...["answer_event", "write_note", "erase_note", "read_journal", "level_up", "auto_level", "bear_title"] as const,
  ...["equip", "unequip", "grip", "give", "drop", "rename", "use_item"] as const,
];

export function isRoadsCommand(command: Command): command is RoadsCommand {
  return Object.hasOwn(TYPES, command.type);
}

/** Why an errand must wait until an event has been answered. */
export function whyHeldUp({ content, state: { roads: { pending } } }: Game, command: Command): Refusal | undefined {
  if (!pending || MEANWHILE.includes(command.type)) return undefined;
  return refuse(`First decide what to do: ${entry(content.travel_events, pending.event).title}.`);
}

export function checkRoads(game: Game, _member: Creature, command: RoadsCommand): Checked {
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
