/// <reference lib="dom" />
import { assertEquals, assertMatch } from "@std/assert";
import { audit } from "../../tools/browser/audit.ts";
import { gallery } from "../../tools/browser/gallery.ts";
import { visit } from "../../tools/browser/visit.ts";
import { content } from "../support/content.ts";
import { hostSite, SEED } from "./dist.ts";

Deno.test("axe-core finds no violation on any screen", async () => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const nameless = await page.locator("main").evaluateHandle((main) =>
    main.appendChild(document.createElement("button"))
  );
  assertMatch(String(await audit(page)), /button-name/, "The audit can fail.");
  await nameless.evaluate((button) => button.remove());
  const faults: string[] = [];
  for await (const name of gallery(page, content)) faults.push(...(await audit(page)).map((one) => `${name}: ${one}`));
  assertEquals(faults, []);
  assertEquals(tab.faults, []);
});
