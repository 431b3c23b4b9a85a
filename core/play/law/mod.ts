import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Command } from "../commands/command.ts";
import type { Game } from "../game.ts";
import type { System } from "../systems.ts";

export { type Act, commitDeed } from "./deeds.ts";
export { isLawEvent, type LawEvent, narrateLaw } from "./events.ts";

export type LawState = Record<never, never>;
export type LawCommand = never;
export type LawView = Record<never, never>;

export const law: System = {};

export function firstLawState(): LawState {
  return {};
}

export function isLawCommand(_command: Command): _command is LawCommand {
  return false;
}

export function checkLaw(_game: Game, _member: Creature, _command: LawCommand): Checked {
  return refuse("Not yet.");
}

export function lawView(_game: Game, _seen: readonly Creature[]): LawView {
  return {};
}
