/** Errors are caused from outside the game, by making one of the browser's own functions throw once. */
import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import * as z from "zod/mini";
import { decodeRecording, loadGame, replay, stateHash } from "../../mod.ts";
import * as player from "../../tools/browser/player.ts";
import { visit } from "../../tools/browser/visit.ts";
import { content } from "../support/content.ts";
import { hostSite, SEED } from "./dist.ts";
import { exported } from "./in_town.ts";
import { downloaded } from "./recordings.ts";
import { jsonOf, task } from "./run_task.ts";

/** Runs in the page or a worker. */
function breakOnce([owner, method]: string[]): void {
  const { prototype } = Reflect.get(globalThis, owner!);
  const sound = prototype[method!];
  prototype[method!] = () => {
    prototype[method!] = sound;
    throw new Error(`Staged <b>${method}</b>`);
  };
}

/** Runs in the page. A move is reported once it has been made, and before its time has passed. */
function breakNextMove(): void {
  const { push } = Array.prototype;
  Array.prototype.push = function (...items) {
    if (items[0]?.type !== "moved") return push.apply(this, items);
    Array.prototype.push = push;
    throw new Error("Staged <b>push</b>");
  };
}

async function offeredHash(page: Page): Promise<string> {
  return stateHash(loadGame(await Deno.readFile(await downloaded(page, "Export save")), content));
}

async function stopsFor(page: Page, cause: string): Promise<void> {
  await page.getByText("The last good moment is autosaved.").waitFor();
  assertStringIncludes(await page.locator("pre").textContent() ?? "", `Staged <b>${cause}</b>`);
  assertEquals(await page.locator("canvas, dialog").count(), 0);
}

async function carryOn(page: Page): Promise<string> {
  await player.press(page, "Carry on");
  await player.settle(page);
  return stateHash(await exported(page));
}

Deno.test("recordings, and errors in play", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  await player.quickStart(page);
  const first = stateHash(await exported(page));
  await player.type(page, "a", "d", "s");
  let good = stateHash(await exported(page));

  await t.step("the pause menu's recording replays in the task to the page's state", async () => {
    await player.type(page, "Escape");
    const file = await downloaded(page, "Export recording");
    await player.type(page, "Escape");
    const replayed = jsonOf(
      await task("replay", file, "--json"),
      z.object({ commands: z.int(), stateHash: z.string() }),
    );
    assertEquals(replayed, { commands: 4, stateHash: good });
    assertNotEquals(good, first);
  });

  await t.step("a command that throws half way is undone, and recorded", async () => {
    await page.evaluate(breakNextMove);
    await page.keyboard.press("w");
    await stopsFor(page, "push");
    assertEquals(await offeredHash(page), good);
    const recording = decodeRecording(await Deno.readFile(await downloaded(page, "Export recording")));
    assertEquals(recording.steps.at(-1), { type: "command", command: '{"type":"step","dx":0,"dy":-1}' });
    assertMatch(recording.fault ?? "", /^Error: Staged .*\n +at /);
    assertEquals(replay({ ...recording, steps: recording.steps.slice(0, -1) }, content).stateHash, good);
  });

  await t.step("a reload continues from the good state", async () => {
    await page.reload();
    await player.press(page, "Continue");
    await player.settle(page);
    assertEquals(stateHash(await exported(page)), good);
  });

  const loaded = good;
  const causes: Record<string, () => Promise<unknown>> = {
    async resetTransform() {
      await page.evaluate(breakOnce, ["CanvasRenderingContext2D", "resetTransform"]);
      await page.mouse.wheel(0, 100);
    },
    async showModal() {
      await page.evaluate(breakOnce, ["HTMLDialogElement", "showModal"]);
      await page.keyboard.press("Escape");
    },
    promise: () => page.evaluate(() => void Promise.reject(new Error("Staged <b>promise</b>"))),
    async transferToImageBitmap() {
      const painter = page.workers().find((worker) => worker.url().includes("painter"))!;
      await painter.evaluate(breakOnce, ["OffscreenCanvas", "transferToImageBitmap"]);
      await page.mouse.move(640, 360);
      await page.mouse.wheel(0, 600);
    },
  };
  await player.type(page, "w");
  good = stateHash(await exported(page));
  for (const [name, cause] of Object.entries(causes)) {
    await t.step(`an error in ${name} loses nothing`, async () => {
      await cause();
      await stopsFor(page, name);
      assertEquals(await carryOn(page), good);
    });
  }

  await t.step("the player can go back further, to before an earlier error", async () => {
    await causes.promise!();
    await player.press(page, "Go back further");
    await page.getByText("1 move undone").waitFor();
    assertEquals(await carryOn(page), loaded);
  });

  assert(tab.faults.every((fault) => fault.includes("Staged")), tab.faults.join("\n"));
});
