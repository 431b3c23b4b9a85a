/** While a road event or a scene waits for its answer, the party can do nothing that moves it or takes time. */
import { entry } from "../../math/table.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { stopped } from "../../rules/words.ts";
import type { Game } from "../game.ts";
import { openScene } from "../scenes/opening.ts";
import type { Command } from "./command.ts";

const MEANWHILE: readonly Command["type"][] = [
  ...["answer_event", "answer_scene", "put_off_scene", "read_paper"] as const,
  ...["write_note", "erase_note", "read_journal", "track_quest", "level_up", "auto_level", "bear_title"] as const,
  ...["equip", "unequip", "grip", "give", "drop", "rename", "use_item"] as const,
];

export function whyHeldUp(game: Game, command: Command): Refusal | undefined {
  if (MEANWHILE.includes(command.type)) return undefined;
  const { pending } = game.state.roads;
  const title = pending ? entry(game.content.travel_events, pending.event).title : openScene(game)?.title;
  return title === undefined ? undefined : refuse(`First decide what to do: ${stopped(title)}`);
}
