import { isSo } from "../../society/predicate.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { occasionOf } from "../townsfolk/occasions.ts";

/** They are looked over after anything but a plain step or leg, and wait for the end of a fight. */
export function awardAchievements(game: Game): void {
  const { codex, fight, clock } = game.state;
  if (fight || game.events.every(({ type }) => type === "moved" || type === "travelled")) return;
  const occasion = occasionOf(game);
  for (const { id, name, title, when } of game.content.achievements.values()) {
    if (Object.hasOwn(codex.earned, id) || !isSo(when, occasion)) continue;
    codex.earned[id] = clock;
    report(game, { type: "achieved", id, name, title });
  }
}
