/** The roles of a story, which later quests and dialogue can name. */
import { type Binding, splitShared } from "../../society/roles.ts";
import type { Game } from "../game.ts";
import { roleOrigin } from "./content.ts";
import type { Terms } from "./state.ts";

/** The name that a quest has for a role of any quest, if it shares that role. */
export function nameFor({ content: { quests } }: Game, terms: Terms, quest: string, role: string): string | undefined {
  const origin = roleOrigin(quests, quest, role);
  return origin && Object.keys(terms.roles).find((name) => {
    const own = roleOrigin(quests, terms.def, name);
    return own?.quest === origin.quest && own.role === origin.role;
  });
}

/** From the latest quest to share it, which knows of any stand-in. */
export function bindingFor(game: Game, quest: string, role: string): Binding | undefined {
  const { ended, outdated, active } = game.state.quests;
  for (const terms of [...ended, ...outdated, ...active].reverse()) {
    const name = nameFor(game, terms, quest, role);
    if (name) return terms.roles[name];
  }
  return undefined;
}

/** For a name such as `trail.clerk`. Nothing, until that quest has begun. */
export function sharedBinding(game: Game, name: string): Binding | undefined {
  const shared = splitShared(name);
  return shared && bindingFor(game, shared.quest, shared.role);
}
