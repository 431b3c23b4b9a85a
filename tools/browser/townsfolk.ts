/** Getting about a town and talking to its people, by keys and clicks. */
import type { Locator, Page } from "playwright-core";
import { type CreatureView, type Game, observe, type Point } from "../../core/mod.ts";
import { PLAY_ZOOM } from "../../game/render/camera.ts";
import { click, press, settle, type } from "./player.ts";
import { WINDOW } from "./visit.ts";

/** Where someone in sight is in the window, while the camera is on the hero. `game` is a copy of the page's. */
export function onStreet(page: Page, game: Game, id: string): Point {
  const { hero, creatures } = observe(game);
  const person: CreatureView | undefined = creatures.find((one) => one.id === id);
  if (!person) throw new Error(`${id} is not in sight.`);
  const { width, height } = page.viewportSize() ?? WINDOW;
  const offset = (axis: "x" | "y") => (person.at[axis] - hero.at[axis] + (1 - hero.at.span) / 2) * PLAY_ZOOM;
  return { x: width / 2 + offset("x"), y: height / 2 + offset("y") };
}

export function talkPanel(page: Page): Locator {
  return page.locator("dialog.talk");
}

export function transcriptOf(page: Page): Promise<string> {
  return page.getByRole("region", { name: "Transcript" }).innerText();
}

/** Clicks someone, and waits for the hero to walk up and the talk to open. */
export async function talkTo(page: Page, game: Game, id: string): Promise<void> {
  await click(page, onStreet(page, game, id));
  await talkPanel(page).waitFor();
}

/** Types into a list's filter, and takes the first entry left. */
async function pick(page: Page, words: string): Promise<void> {
  await page.getByRole("dialog").getByRole("textbox").fill(words);
  await page.keyboard.press("Enter");
  await settle(page);
}

/** Walks to the nearest place, or else person, whose name or purpose has some words in it, such as "inn". */
export async function goTo(page: Page, words: string): Promise<void> {
  await type(page, "u");
  await pick(page, words);
}

/** In a talk, raises the first topic on a shelf that has some words in it. */
export async function raise(
  page: Page,
  words: string,
  shelf: "Ask about" | "Pass on" | "Lie" | "Confront" = "Ask about",
): Promise<void> {
  await press(page, shelf);
  await pick(page, words);
}
