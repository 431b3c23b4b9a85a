import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Game } from "../game.ts";
import { guardOf } from "../guard.ts";

/** Has the hero bear the title of an achievement, or with none, no title. */
export type CodexCommand = { readonly type: "bear_title"; readonly achievement?: string };

export const isCodexCommand = guardOf<CodexCommand>({ bear_title: true });

export function checkCodex({ state: { codex } }: Game, { achievement }: CodexCommand): Checked {
  if (achievement === undefined) return () => codex.title = null;
  const isEarned = typeof achievement === "string" && Object.hasOwn(codex.earned, achievement);
  return isEarned ? () => codex.title = achievement : refuse("You have not earned that title.");
}
