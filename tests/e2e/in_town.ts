/** Finding the way about a town that the page is showing. */
import type { Page } from "playwright-core";
import { nearestTile, type Point } from "../../core/math/grid.ts";
import { heroOf } from "../../core/play/game.ts";
import { type Game, loadGame, previewWalk, saveGame } from "../../mod.ts";
import * as player from "../../tools/browser/player.ts";
import { content } from "../support/content.ts";
import { present } from "../support/present.ts";

/** The number pad, as it lies. */
const STEP_KEYS = [[7, 8, 9], [4, 5, 6], [1, 2, 3]];

export async function exportedFile(page: Page): Promise<Uint8Array> {
  await player.type(page, "Escape");
  const [download] = await Promise.all([page.waitForEvent("download"), player.press(page, "Export")]);
  await player.type(page, "Escape");
  return await Deno.readFile(await download.path());
}

export async function exported(page: Page): Promise<Game> {
  return loadGame(await exportedFile(page), content);
}

/** Has the page take up a staged game. */
export async function resume(page: Page, game: Game): Promise<void> {
  await page.reload();
  await player.importSave(page, saveGame(game));
}

/** Walks by keys to a free tile in the nearest building of some purpose, along the way that a click would take. */
export async function walkInto(page: Page, game: Game, purpose: string): Promise<void> {
  const { ground } = game;
  const hero = heroOf(game);
  const isInside = ({ x, y }: Point) => ground.buildingAt(x, y)?.purpose === purpose && !ground.fixtureAt(x, y);
  const goal = present(nearestTile(hero.at, 60, isInside));
  // What is under a roof is not known from outside, so the first walk ends at the door.
  for (let leg = 0; leg < 2; leg++) {
    for (const { x, y } of previewWalk(game, goal) ?? []) {
      await player.type(page, `Numpad${STEP_KEYS[y - hero.at.y + 1]![x - hero.at.x + 1]}`);
      hero.at = { ...hero.at, x, y };
    }
  }
}
