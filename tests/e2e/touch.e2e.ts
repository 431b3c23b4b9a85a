import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { hudFaults, PHONE, stroke, tapAt, tapButtons } from "../../tools/browser/finger.ts";
import { layoutFaults } from "../../tools/browser/layout_faults.ts";
import * as player from "../../tools/browser/player.ts";
import { talkPanel, transcriptOf } from "../../tools/browser/townsfolk.ts";
import { SHARP, visit } from "../../tools/browser/visit.ts";
import { present } from "../support/present.ts";
import { hostSite, SEED } from "./dist.ts";

const MIDDLE = { x: PHONE.viewport.width / 2, y: PHONE.viewport.height / 2 };

async function begin(page: Page): Promise<void> {
  const tap = (name: string) => page.getByRole("button", { name, exact: true }).first().tap();
  await tap("New game");
  await tap("Origin");
  await page.getByRole("radio", { name: "Detective", exact: true }).tap();
  await tap("Name");
  assertEquals(await page.locator("input[type=text]:focus").count(), 0, "The keyboard is raised unasked.");
  await tapButtons(page, "Begin", "Menu", "Settings");
  await page.getByRole("combobox", { name: "Fight speed" }).selectOption("instant");
  await tapButtons(page, "Close", "Resume");
}

/** Runs in the page. A seam is a row or a column that is darker, or lighter, than both its neighbours nearly all along. */
function countSeams(): number {
  const canvas = document.querySelector<HTMLCanvasElement>("canvas[aria-busy]")!;
  const { data, width, height } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
  function count(lines: number, length: number, across: number, along: number): number {
    let seams = 0;
    for (let line = 1; line < lines - 1; line++) {
      let odd = 0;
      for (let step = 0; step < length; step++) {
        const green = (offset: number) => data[4 * ((line + offset) * across + step * along) + 1]!;
        if ((green(0) - green(-1)) * (green(0) - green(1)) > 16) odd++;
      }
      if (odd > 0.8 * length) seams++;
    }
    return seams;
  }
  return count(width, height, 1, width) + count(height, width, width, 1);
}

Deno.test("the first ten minutes as the Detective, by touch on a phone", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED, { ...PHONE, ...SHARP });
  const { page } = tab;
  const hint = page.getByRole("note", { name: "Hint" });
  const hinted = (words: string) => hint.getByText(words).waitFor();
  const foe = async () => present((await player.foesOnScreen(page))[0]);

  await t.step("the hints speak of taps, and lead to the fight", async () => {
    await begin(page);
    assertMatch(await page.getByLabel("Your story").innerText(), /nine days[^]*Sera[^]*Skip the lessons/);
    await hinted("Tap Sera");
    assertEquals(await hudFaults(page), []);
    assert(await page.getByRole("button", { name: "Minimap" }).isVisible());
    assertEquals(await page.locator("kbd:visible").count(), 0);
    await tapButtons(page, "Dismiss", "Go there", /Can a Nose be wrong/);
    assertStringIncludes(await transcriptOf(page), "salve");
    await tapButtons(page, "Leave", /Pick up the washing/, "Go on");
    assertStringIncludes(await player.textOf(page, "Party"), "Brannoch");
    await hinted("shows the trails");
    assertEquals(await page.getByRole("button", { name: "Go there" }).count(), 0);
    await tapButtons(page, "Scent");
    await hinted("lists the scents");
    await tapButtons(page, "Scents", "Track Odo Pell");
    await hinted("A stranger has heard of you");
    await tapButtons(page, /^Talk to /);
    await talkPanel(page).waitFor();
    assertStringIncludes(await transcriptOf(page), "Mab Pell's washing");
    await tapButtons(page, /Who told you\?/, "Leave", "Track", /That flask is evidence/, "To the fight");
    await hinted("again to attack");
    assertEquals(await hudFaults(page), []);
  });

  await t.step("a long press examines a foe, and explains a button without pressing it", async () => {
    await stroke(page, [[await foe()]], () => page.locator("dialog.creature").waitFor());
    await tapButtons(page, "Close");
    const log = await player.logOf(page);
    const { x, y } = present(await page.getByRole("button", { name: "End turn" }).boundingBox());
    await stroke(page, [[{ x: x + 20, y: y + 20 }]], () => page.getByText("End this turn.").waitFor());
    assertEquals(await player.logOf(page), log);
  });

  await t.step("dragging never commands, the first tap previews and the second commits", async () => {
    const log = await player.logOf(page);
    const first = await foe();
    await tapAt(page, first);
    await stroke(page, [0, 20, 40, 20, 0].map((dx) => [{ x: first.x + dx, y: first.y }]));
    assertEquals(await player.logOf(page), log);
    assertEquals(await page.getByRole("tooltip").count(), 0);
    const target = await foe();
    await tapAt(page, target);
    assertMatch(await page.getByRole("tooltip").innerText(), /\d+%/);
    assertEquals(await player.logOf(page), log);
    await tapAt(page, target);
    assertNotEquals(await player.logOf(page), log);
  });

  await t.step("what is taken in hand can be put down without a key", async () => {
    await tapButtons(page, "End turn");
    const log = await player.logOf(page);
    await tapButtons(page, "More", "Dodge");
    await page.getByRole("button", { name: "Confirm" }).waitFor();
    await tapButtons(page, "Cancel");
    assertEquals(await page.getByRole("button", { name: "Confirm" }).count(), 0);
    assertEquals(await player.logOf(page), log);
  });

  await t.step(
    "at 200% text the fight keeps half of the screen, the health's figures and the bar's names",
    async () => {
      const setTextSize = async (size: string) => {
        await tapButtons(page, "Menu", "Settings", "Display");
        await page.getByRole("combobox", { name: "Text size" }).selectOption(size);
        await tapButtons(page, "Close", "Resume");
      };
      await setTextSize("200");
      const order = present(await page.getByRole("region", { name: "Turn order" }).boundingBox());
      const feet = await Promise.all(
        (await page.locator(".log:visible, .actions").all()).map((one) => one.boundingBox()),
      );
      const field = Math.min(...feet.map((box) => present(box).y)) - order.y - order.height;
      assert(field >= PHONE.viewport.height / 2, `${field} pixels are left to the fight.`);
      assertMatch(await player.textOf(page, "Party"), /\d+\/\d+/);
      assert(present(await page.getByText("End turn", { exact: true }).boundingBox()).width > 30);
      assertEquals([...await hudFaults(page), ...await layoutFaults(page)], []);
      await setTextSize("100");
    },
  );

  await t.step("the fight is won, and the map ends the lessons", async () => {
    await player.repeatWhile(() => player.isFighting(page), async () => {
      await tapButtons(page, "End turn");
      const [target] = await player.isFighting(page) ? await player.foesOnScreen(page) : [];
      for (const at of target ? [target, target] : []) await tapAt(page, at);
    });
    assertMatch(await player.logOf(page), /surrenders/);
    await tapButtons(page, "Carry on", /Copy the two rings/);
    await hinted("the whole continent");
    assertStringIncludes(await player.logOf(page), "Completed: Out of Place");
    await page.setViewportSize({ width: PHONE.viewport.height, height: PHONE.viewport.width });
    assertEquals(await hudFaults(page), []);
    await page.setViewportSize(PHONE.viewport);
  });

  await t.step("a pinch zooms out to the map, and not the page", async () => {
    await stroke(page, [170, 80, 30, 8].map((gap) => [-gap, gap].map((dx) => ({ x: MIDDLE.x + dx, y: MIDDLE.y }))));
    await page.getByText("Tap for the route").waitFor();
    assertEquals(await page.evaluate(() => visualViewport?.scale), 1);
    const place = await player.textOf(page, "Time and place");
    await tapAt(page, { x: MIDDLE.x + 60, y: MIDDLE.y + 60 });
    await page.getByRole("tooltip").waitFor();
    assertEquals(await player.textOf(page, "Time and place"), place);
    await tapButtons(page, "Ground", "Map");
    assertEquals(await page.getByRole("tooltip").count(), 0, "An old tap still points.");
    const bagAt = () => page.getByRole("button", { name: "Bag", exact: true }).boundingBox();
    const folded = await bagAt();
    await tapButtons(page, "More");
    assertEquals(await bagAt(), folded);
    await tapButtons(page, "More", "Ground");
    assertEquals(await hint.count(), 0);
  });

  await t.step("when the pixel ratio changes to 1.25 the picture is sharp and seamless, and presses land", async () => {
    const screen = await page.context().newCDPSession(page);
    await screen.send("Emulation.setDeviceMetricsOverride", {
      width: 400,
      height: 844,
      deviceScaleFactor: 1.25,
      mobile: true,
    });
    await page.locator('canvas[aria-busy="false"][width="500"][height="1055"]').waitFor();
    assertEquals(await page.locator("canvas[aria-busy]").boundingBox(), { x: 0, y: 0, width: 400, height: 844 });
    assertEquals(await page.evaluate(countSeams), 0);
    await stroke(page, [[{ x: 200, y: MIDDLE.y }]], () => page.locator("dialog.creature").waitFor());
    assertStringIncludes(await page.locator("dialog.creature").innerText(), "Grev");
  });
  assertEquals(tab.faults, []);
});
