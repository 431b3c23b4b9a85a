import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { strToU8, zipSync } from "fflate";
import * as player from "../../tools/browser/player.ts";
import { visit } from "../../tools/browser/visit.ts";
import { hostSite, SEED } from "./dist.ts";

const PACK_NAME = "<i>Moths</i> & co";
const LAMP_NAME = "<img src=x> lamp";

function zipOf(weight: unknown): { name: string; mimeType: string; buffer: Buffer } {
  const json = (value: unknown) => strToU8(JSON.stringify(value, null, 2));
  const zip = zipSync({
    "moths/pack.json": json({ id: "moths", name: PACK_NAME, version: "1", requires: ["base"] }),
    "moths/items.json": json([{ id: "moth_lamp", name: LAMP_NAME, kind: "gear", cost_fang: 1, weight_lb: weight }]),
    "moths/backgrounds.json": json({
      id: "lamplighter",
      name: "Lamplighter",
      description: "Up the ladder at dusk.",
      icon: "crossed-swords",
      feature: {
        id: "night_owl",
        name: "Night owl",
        description: "Used to the dark.",
        "modifiers": [{ "type": "bonus", "to": "damage", "amount": 1, "when": { "test": "ally_beside_target" } }],
        "grants": { "welcome": [{ "access": "peer" }] },
      },
      kit: [{ item: "moth_lamp" }],
    }),
    "__MACOSX/moths/._pack.json": new Uint8Array([0, 5, 22, 7]),
  });
  return { name: "moths.zip", mimeType: "application/zip", buffer: Buffer.from(zip) };
}

Deno.test("a zip is refused for its problem, mended, and played beside the classic pack through a reload", async () => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const wasFetched = (script: string) => fetched.some((url) => url.includes(`/${script}-`));

  await player.press(page, "Packs");
  await page.getByRole("checkbox", { name: /^Classic classes/ }).waitFor();
  assert(!wasFetched("classic") && !wasFetched("loader"));
  await page.getByLabel("Choose a zip").setInputFiles(zipOf("<b>2</b>"));
  const problem = page.getByRole("list", { name: "Problems" }).getByRole("listitem");
  assertStringIncludes(await problem.innerText(), "moths/items.json:7:18");
  assertEquals(await problem.locator("pre").innerText(), '"weight_lb": "<b>2</b>"');
  assertEquals(await problem.locator("mark").innerText(), '"');

  await page.getByLabel("Choose a zip").setInputFiles(zipOf(2));
  await page.getByRole("checkbox", { name: PACK_NAME, checked: true }).waitFor();
  assertStringIncludes(await page.getByRole("list", { name: "Packs" }).innerText(), LAMP_NAME);
  await player.press(page, "Close");

  await player.press(page, "New game");
  await player.press(page, "Class");
  await page.getByRole("checkbox", { name: "Classic classes", checked: false }).click();
  await page.getByRole("radio", { name: /^Wizard/ }).check();
  assert(wasFetched("classic") && wasFetched("loader"));
  await player.press(page, "Background");
  await page.getByRole("radio", { name: /^Lamplighter/ }).check();
  await player.press(page, "Name");
  await player.press(page, "Begin");
  await player.skipLessons(page);
  await player.save(page, 1);

  await page.reload();
  await player.press(page, "Packs");
  await player.press(page, `Remove ${PACK_NAME}`);
  assertStringIncludes(await page.getByRole("dialog", { name: /^Remove/ }).innerText(), "Slot 1");
  await player.press(page, "Keep it");
  await page.getByRole("checkbox", { name: PACK_NAME }).click();
  await page.getByRole("checkbox", { name: PACK_NAME, checked: false }).waitFor();
  await player.press(page, "Close");
  await player.press(page, /^Continue/);
  await player.settle(page);
  await player.type(page, "i");
  assertStringIncludes(await player.textOf(page, "In the bag"), LAMP_NAME);
  await player.type(page, "k");
  assertStringIncludes(await page.getByRole("dialog").innerText(), "Wizard");

  await page.reload();
  await player.press(page, "Packs");
  await player.press(page, `Remove ${PACK_NAME}`);
  await player.press(page, "Remove");
  await page.getByRole("checkbox", { name: PACK_NAME }).waitFor({ state: "detached" });
  await player.press(page, "Close");
  await player.press(page, /^Continue/);
  const question = await page.getByRole("dialog", { name: "A pack is missing" }).innerText();
  for (const words of [PACK_NAME, "moth lamp", "lamplighter"]) assertStringIncludes(question, words);
  await player.press(page, "Cancel");
  await player.press(page, /^Continue/);
  await player.press(page, "Continue in a copy");
  await page.getByText("Set aside until a pack has them:").waitFor();
  await player.save(page, 2);

  await page.reload();
  await player.press(page, "Packs");
  await page.getByLabel("Choose a zip").setInputFiles(zipOf(2));
  await page.getByRole("checkbox", { name: PACK_NAME }).waitFor();
  await player.press(page, "Close");
  await player.press(page, "Load");
  const autosaves = page.getByRole("button", { name: /^Autosave/ });
  await autosaves.first().waitFor();
  assertEquals(await autosaves.count(), 2, "The copy and the original have one each.");
  await player.press(page, /^Slot 2/);
  await page.getByText("Back again: lamplighter (background); moth lamp (item).").first().waitFor();
  assertEquals(tab.faults, []);
});
