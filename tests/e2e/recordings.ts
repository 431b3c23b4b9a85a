import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { decodeRecording, replay } from "../../mod.ts";
import * as player from "../../tools/browser/player.ts";
import { content } from "../support/content.ts";

/** The path of the file that a button gives. */
export async function downloaded(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), player.press(page, button)]);
  return await download.path();
}

/** Fails if anything but commands has changed the game, such as a panel or a preview. It leaves the pause menu open. */
export async function assertReplays(page: Page, leastCommands: number): Promise<void> {
  await player.press(page, "Menu");
  const file = await Deno.readFile(await downloaded(page, "Export recording"));
  const { drift, commands } = replay(decodeRecording(file), content);
  assertEquals(drift, undefined);
  assert(commands >= leastCommands, `Only ${commands} commands were recorded.`);
}
