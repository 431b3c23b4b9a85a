/// <reference lib="dom" />
/** Plays the page as a person does: by keys and clicks, knowing only what the page shows. */
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import type { Point } from "../../core/mod.ts";
import { Camera } from "../../game/render/camera.ts";
import type { MapSpot } from "./scout.ts";
import { BLOOD } from "../../game/render/palette.ts";
import type { Pace } from "../../game/settings.ts";
import { WINDOW } from "./visit.ts";

const PATIENCE = 80;
const SETTLED = 'canvas[aria-busy="false"]';

export function press(page: Page, button: string | RegExp): Promise<void> {
  return page.getByRole("button", { name: button, exact: true }).first().click();
}

/** Waits until the last input has been acted out and the picture is sharp. */
export async function settle(page: Page): Promise<void> {
  const isSettled = await page.evaluate(async (settled) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return document.querySelector(settled) !== null;
  }, SETTLED);
  if (!isSettled) await page.locator(SETTLED).waitFor();
}

export async function type(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

/** From the card that a new game begins with. The first companion joins, and the inquiry begins. */
export async function skipLessons(page: Page): Promise<void> {
  await press(page, "Skip the lessons");
  await settle(page);
}

export async function quickStart(page: Page): Promise<void> {
  await press(page, "Quick start");
  await skipLessons(page);
}

/** Turns the wheel by so many doublings of the zoom. */
export async function zoom(page: Page, octaves: number): Promise<void> {
  await page.mouse.wheel(0, -200 * octaves);
  await settle(page);
}

/** Where a tile is in the window when the whole continent is shown. */
export function onContinent(tile: MapSpot): Point {
  const camera = new Camera(tile, tile.bounds);
  camera.resize(WINDOW.width, WINDOW.height, 1);
  camera.zoom = camera.minZoom;
  return camera.toScreen(tile);
}

export async function click(page: Page, { x, y }: Point): Promise<void> {
  await page.mouse.click(x, y);
  await settle(page);
}

export function textOf(page: Page, region: "Time and place" | "Party" | "Turn order" | "In the bag"): Promise<string> {
  return page.getByRole("region", { name: region }).innerText();
}

export function logOf(page: Page): Promise<string> {
  return page.getByRole("log").innerText();
}

export function isFighting(page: Page): Promise<boolean> {
  return page.getByRole("region", { name: "Turn order" }).isVisible();
}

/** Repeats something, and fails rather than go on for ever. */
export async function repeatWhile(condition: () => Promise<boolean>, action: () => Promise<void>): Promise<void> {
  for (let tries = 0; await condition(); tries++) {
    if (tries === PATIENCE) throw new Error(`Nothing came of ${PATIENCE} tries.`);
    await action();
  }
}

/** Attacks the nearest foe and ends the turn, until the fight is over. */
export async function fightItOut(page: Page): Promise<void> {
  await page.mouse.move(WINDOW.width / 2, WINDOW.height - 30);
  await repeatWhile(() => isFighting(page), async () => {
    await type(page, "f");
    if (await isFighting(page)) await type(page, "Space");
  });
}

/** Looks through the tray of powers for an area that would catch so many foes, and returns whether one is in hand. */
export async function aimAnArea(page: Page, foes: number): Promise<boolean> {
  await type(page, "r");
  const keys = await page.getByRole("navigation", { name: "Powers" }).getByRole("button", { disabled: false })
    .evaluateAll((buttons) =>
      buttons.filter(({ ariaDescription }) => /-tile (line|cone)|Radius \d+ within/.test(ariaDescription ?? ""))
        .map(({ ariaKeyShortcuts }) => ariaKeyShortcuts ?? "")
    );
  for (const key of keys) {
    await type(page, key);
    const tip = String(await page.getByRole("tooltip").allInnerTexts());
    if ((tip.match(/%\s+Brigand|^Brigand.*%/gm)?.length ?? 0) >= foes) return true;
    await type(page, "r");
  }
  if (await page.getByRole("navigation", { name: "Powers" }).isVisible()) await type(page, "r");
  return false;
}

/** Starts a fight with the foes in sight, and waits for the first turn. */
export async function engage(page: Page): Promise<void> {
  await page.mouse.move(WINDOW.width / 2, WINDOW.height - 30);
  await repeatWhile(async () => !await isFighting(page), () => type(page, "f"));
}

export async function save(page: Page, slot: number): Promise<void> {
  await page.keyboard.press("Escape");
  await press(page, "Save");
  await press(page, new RegExp(`^Slot ${slot} `));
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** From the title screen. */
export async function importSave(page: Page, bytes: Uint8Array): Promise<void> {
  await press(page, "Load");
  const file = { name: "staged.trps", mimeType: "application/octet-stream", buffer: Buffer.from(bytes) };
  await page.getByLabel("Import a .trps file").setInputFiles(file);
  await settle(page);
}

export async function setPace(page: Page, pace: Pace): Promise<void> {
  await press(page, "Menu");
  await press(page, "Settings");
  await page.getByRole("combobox", { name: "Fight speed" }).selectOption(pace);
  await press(page, "Close");
  await press(page, "Resume");
  await settle(page);
}

/** From the title screen. `size` is as the list words it, such as "200%". */
export async function setTextSize(page: Page, size: string): Promise<void> {
  await press(page, "Settings");
  await press(page, "Display");
  await page.getByRole("combobox", { name: "Text size" }).selectOption({ label: size });
  await press(page, "Close");
}

/** The middle of each red-ringed token that no panel covers, found in the picture itself, which must be `SHARP`. */
export function foesOnScreen(page: Page): Promise<Point[]> {
  return page.evaluate((ring) => {
    const canvas = document.querySelector<HTMLCanvasElement>("canvas[aria-busy]")!;
    const { data, width } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    const wanted = parseInt(ring.slice(1), 16);
    const isRing = (x: number, y: number) => {
      const at = 4 * (y * width + x);
      return (data[at]! << 16 | data[at + 1]! << 8 | data[at + 2]!) === wanted;
    };
    const found: Point[] = [];
    for (let y = 24; y < canvas.height - 24; y += 2) {
      for (let x = 24; x < width - 24; x += 2) {
        const isRinged = [6, 8, 11, 12, 14, 15, 17, 18].some((r) =>
          isRing(x - r, y) && isRing(x + r, y) && isRing(x, y - r)
        );
        const isNew = () => found.every((other) => Math.hypot(other.x - x, other.y - y) > 12);
        if (isRinged && isNew() && document.elementFromPoint(x, y) === canvas) found.push({ x, y });
      }
    }
    return found;
  }, BLOOD);
}
