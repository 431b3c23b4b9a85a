import { entry } from "../../math/table.ts";
import { loreRead } from "../delve/state.ts";
import type { Game } from "../game.ts";
import { type Beast, beastsOf } from "./bestiary.ts";
import type { AchievementDef } from "./content.ts";
import { tallyOf } from "./tallies.ts";

export interface CodexView {
  /** That which the hero bears. */
  readonly title?: string;
}

export interface Achievement extends Omit<AchievementDef, "when"> {
  /** When it was earned. */
  readonly earned?: number;
  /** For one that only counts something. */
  readonly progress?: { readonly had: number; readonly needed: number };
  readonly isBorne: boolean;
}

export interface Codex {
  readonly beasts: readonly Beast[];
  /** Oldest first. */
  readonly lore: readonly { readonly id: string; readonly title: string; readonly text: string }[];
  readonly achievements: readonly Achievement[];
}

export function codexView({ content, state: { codex: { title } } }: Game): CodexView {
  return { title: title === null ? undefined : entry(content.achievements, title).title };
}

export function observeCodex(game: Game): Codex {
  const { content, state: { codex } } = game;
  return {
    beasts: beastsOf(game),
    lore: loreRead(game).map((id) => entry(content.lore, id)),
    achievements: [...content.achievements.values()].map(({ when, ...def }) => ({
      ...def,
      earned: codex.earned[def.id],
      progress: when.test === "tally"
        ? { had: Math.min(when.from, tallyOf(game, when.of)), needed: when.from }
        : undefined,
      isBorne: codex.title === def.id,
    })),
  };
}
