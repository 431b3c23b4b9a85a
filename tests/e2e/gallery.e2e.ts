/** The dialogs that one save and the title lead to. `deno task screenshots --gallery` checks them all, at any size. */
import { assert, assertEquals, assertMatch } from "@std/assert";
import { audit } from "../../tools/browser/audit.ts";
import { gallery, namesFrom } from "../../tools/browser/gallery.ts";
import { layoutFaults } from "../../tools/browser/layout_faults.ts";
import * as player from "../../tools/browser/player.ts";
import { SHARP, visit } from "../../tools/browser/visit.ts";
import { content } from "../support/content.ts";
import { hostSite, SEED } from "./dist.ts";

const PHONE = { width: 390, height: 844 };

/** Each is laid out wrongly in one way. */
const MISLAID = {
  "is clipped by": { overflow: "hidden", width: "20px" },
  "spills out of": { border: "1px solid", width: "20px" },
  "overlaps": { position: "absolute", top: "var(--heading)", left: "40%" },
  "is off screen": { position: "fixed", top: "-90px" },
  "scrolls sideways": { overflow: "auto", width: "20px" },
  "too short to scroll in": { overflow: "auto", height: "10px", lineHeight: "9" },
};

Deno.test("the display settings, and the dialogs on a phone at 200% text", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED, { ...SHARP, viewport: PHONE });
  const { page } = tab;
  const shows = (state: string) => page.locator(`html${state}`).waitFor();

  await t.step("the check finds each kind of fault", async () => {
    for (const [fault, style] of Object.entries(MISLAID)) {
      const mislaid = await page.locator("h1").evaluateHandle((heading, style) => {
        const { top, height } = heading.getBoundingClientRect();
        const words = document.body.appendChild(Object.assign(document.createElement("p"), { textContent: "Mislaid" }));
        words.style.setProperty("--heading", `${top + height / 3}px`);
        Object.assign(words.style, style);
        return words;
      }, style);
      assert((await layoutFaults(page)).some((found) => found.includes(fault)), fault);
      await mislaid.evaluate((words) => words.remove());
    }
  });

  await t.step("the audit finds a button with no name", async () => {
    const nameless = await page.locator("main").evaluateHandle((main) =>
      main.appendChild(document.createElement("button"))
    );
    assertMatch(String(await audit(page)), /button-name/);
    await nameless.evaluate((button) => button.remove());
  });

  await t.step("contrast and motion follow the system until they are chosen, and a choice is kept", async () => {
    await shows("[data-contrast=usual][data-motion=reduced]");
    await page.emulateMedia({ contrast: "more", reducedMotion: "no-preference" });
    await shows("[data-contrast=high][data-motion=full]");
    await player.setTextSize(page, "200%");
    await player.press(page, "Settings");
    await player.press(page, "Display");
    await page.getByRole("combobox", { name: "Contrast" }).selectOption("usual");
    await page.getByRole("combobox", { name: "Motion" }).selectOption("reduced");
    await page.reload();
    await shows("[data-contrast=usual][data-motion=reduced]");
    assertEquals(await page.evaluate(() => getComputedStyle(document.body).fontSize), "32px");
  });

  await t.step("no text is clipped, overlapped or off screen, and axe-core finds no violation", async () => {
    const dialogs = namesFrom("street").filter((name) => name !== "street");
    const faults: string[] = [];
    for await (const name of gallery(page, content, ["title", "packs", "creation", ...dialogs])) {
      faults.push(...[...await layoutFaults(page), ...await audit(page)].map((fault) => `${name}: ${fault}`));
    }
    assertEquals(faults, []);
  });
  assertEquals(tab.faults, []);
});
