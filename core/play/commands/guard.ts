import type { Command } from "./command.ts";

/** Tells one part's commands from the rest. A record, unlike a list, does not compile with a type left out. */
export function guardOf<Own extends Command>(
  types: Readonly<Record<Own["type"], true>>,
): (command: Command) => command is Own {
  return (command): command is Own => Object.hasOwn(types, command.type);
}
