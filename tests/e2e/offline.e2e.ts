import { assert, assertEquals, assertNotEquals, assertRejects } from "@std/assert";
import { Buffer } from "node:buffer";
import { decode } from "fast-png";
import type { Page } from "playwright-core";
import { launchChromium } from "../../tools/browser/chromium.ts";
import * as player from "../../tools/browser/player.ts";
import { visit } from "../../tools/browser/visit.ts";
import { isHashed } from "../../tools/build/headers.ts";
import { keptFiles } from "../../tools/build/offline.ts";
import { serveSite } from "../../tools/build/serve.ts";
import type { Site } from "../../tools/build/site.ts";
import { present } from "../support/present.ts";
import { builtSite, HASTE, SEED } from "./dist.ts";
import { rebuilt, staticHost } from "./static_host.ts";

const [HOME, NESTED, LATE] = ["/games/", "/games/beta/", "/late/"];
const textIn = (site: Site, name: string) => new TextDecoder().decode(site.get(name));
const idOf = (site: Site) => present(/name="build" content="(\w+)"/.exec(textIn(site, "index.html")))[1];
const named = (site: Site, start: string) => present(keptFiles(site).find((name) => name.startsWith(start)));
const buildOn = (page: Page) => page.locator('meta[name="build"]').getAttribute("content");
const showing = (page: Page, site: Site) =>
  page.locator(`meta[content="${idOf(site)}"]`).waitFor({ state: "attached" });
const offerOn = (page: Page) => page.getByText("A new version is ready.");
const placeOn = (page: Page) => player.textOf(page, "Time and place");
const lookForUpdate = (page: Page) => page.evaluate(() => dispatchEvent(new Event("online")));

async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  for (const deadline = Date.now() + 20_000; !await holds(); await new Promise((done) => setTimeout(done, 50))) {
    assert(Date.now() < deadline, `Waited in vain until ${what}.`);
  }
}

function isKept(page: Page): Promise<boolean> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    return registration?.scope === new URL(".", location.href).href && registration.active?.state === "activated";
  });
}

/** Has the worker tidy up for a page, as the page's own looks do, and waits until it has. */
async function tidyFor(page: Page): Promise<void> {
  await page.evaluate(async (build) => {
    const { active } = await navigator.serviceWorker.ready;
    await new Promise((done) => {
      navigator.serviceWorker.addEventListener("message", done);
      active!.postMessage(build);
    });
  }, await buildOn(page));
}

function cached(page: Page, folder: string): Promise<string[]> {
  return page.evaluate(async (folder) => {
    const cache = await caches.open(`theriapolis ${location.origin}${folder}`);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname.slice(folder.length)).sort();
  }, folder);
}

/** Uses the Packs screen, the loader and the classic pack, none of which a game fetches until it is asked. */
async function useLazyFiles(page: Page, site: Site): Promise<void> {
  await player.press(page, "Packs");
  const buffer = Buffer.from(present(site.get("my_pack.zip")));
  await page.getByLabel("Choose a zip").setInputFiles({ name: "my_pack.zip", mimeType: "application/zip", buffer });
  await page.getByRole("button", { name: /^Remove / }).waitFor();
  const classic = page.getByRole("listitem").filter({ has: page.getByRole("checkbox", { name: /^Classic classes/ }) });
  await classic.getByText("What it adds").click();
  await classic.getByText("Wizard").first().waitFor();
  await player.press(page, "Close");
}

Deno.test("offline play and updates", async (t) => {
  const first = await builtSite();
  const [second, third] = [await rebuilt(first, "0"), await rebuilt(first, "1")];
  await using host = staticHost();
  host.folders.set(HOME, first).set(NESTED, third).set(LATE, first);
  await using browser = await launchChromium();
  await using tab = await visit({ url: host.origin + HOME, browser, haste: HASTE }, SEED, { serviceWorkers: "allow" });
  const { page } = tab;
  const context = page.context();
  async function open(folder: string): Promise<Page> {
    const other = await context.newPage();
    await other.goto(host.origin + folder);
    return other;
  }
  async function deployFails(site: Site): Promise<void> {
    host.folders.set(HOME, site);
    const state = await page.evaluate(async () => {
      const registration = (await navigator.serviceWorker.getRegistration())!;
      return await new Promise((done) => {
        registration.onupdatefound = () => {
          const worker = registration.installing!;
          worker.onstatechange = () => done(worker.state);
        };
        dispatchEvent(new Event("online"));
      });
    });
    assertEquals([state, await offerOn(page).count()], ["redundant", 0]);
  }

  await t.step("the manifest's icons are PNGs of their stated sizes, and maskable ones are opaque", () => {
    const { icons } = JSON.parse(textIn(first, "manifest.webmanifest"));
    const found = icons.map(({ src, sizes, purpose }: Record<string, string>) => {
      const { width, height, data } = decode(present(first.get(src!)));
      assertEquals(sizes, `${width}x${height}`);
      return [purpose, width, data.every((value, at) => at % 4 !== 3 || value === 255)];
    });
    assertEquals(found, [["any", 192, false], ["any", 512, false], ["maskable", 192, true], ["maskable", 512, true]]);
  });

  await t.step("the first visit keeps the game once play is sharp, and fetches no hashed file twice", async () => {
    await page.evaluate(() => {
      const { register } = navigator.serviceWorker;
      navigator.serviceWorker.register = function (...call) {
        performance.mark("registered");
        return register.apply(this, call);
      };
    });
    await player.quickStart(page);
    await until("the game is kept", () => isKept(page));
    const marks = await page.evaluate(() => performance.getEntriesByType("mark").map(({ name }) => name));
    assertEquals(marks, ["title", "playable", "sharp", "registered"]);
    assertEquals(await cached(page, HOME), keptFiles(first));
    assertEquals(host.sent.filter(isHashed).sort(), keptFiles(first).filter(isHashed).map((name) => HOME + name));
  });

  const nested = await open(NESTED);

  await t.step("a copy in a folder below is not offered the outer copy's build", async () => {
    await nested.getByLabel("Seed").fill("touched");
    await tidyFor(page);
    await nested.getByLabel("Seed").fill("touched again");
    assertEquals(await offerOn(nested).count(), 0);
  });

  // This waits on its title while the nested copy does.
  const late = await open(LATE);
  await late.locator(".crest .portrait").first().waitFor();
  await late.getByLabel("Seed").fill("touched");
  host.folders.set(LATE, third);

  await t.step("a visit that goes no further than the title keeps the game too", async () => {
    await until("the nested copy is kept", () => isKept(nested));
    await nested.close();
  });

  await t.step("a first visit that a deploy overtakes is offered the new build", async () => {
    await player.press(late, "Reload");
    await showing(late, third);
    await late.close();
  });

  await t.step("with no network, a new tab begins a game and loads packs", async () => {
    host.isDown = true;
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await context.setOffline(true);
    await using other = await open(`${NESTED}index.html?seed=${SEED}`);
    await player.quickStart(other);
    await other.reload();
    await useLazyFiles(other, third);
    await context.setOffline(host.isDown = false);
  });

  await t.step("a deploy that is half uploaded is not taken", async () => {
    const loader = named(second, "loader-");
    await deployFails(new Map([...second].filter(([name]) => name !== loader)));
    await deployFails(new Map(second).set(loader, present(second.get(loader)).slice(0, 1000)));
    await deployFails(new Map(second).set("index.html", present(first.get("index.html"))));
  });

  const idle = await open(HOME);
  const busy = await open(HOME);

  await t.step("a new build is deployed mid-game: the page plays on, and offers to save and reload", async () => {
    assertEquals(await buildOn(idle), idOf(first));
    await busy.getByLabel("Seed").fill("half typed");
    host.folders.set(HOME, second);
    await lookForUpdate(page);
    await offerOn(page).waitFor();
    const before = await placeOn(page);
    await player.type(page, "r", "s", "Escape");
    assertNotEquals(await placeOn(page), before);
    assertEquals(await buildOn(page), idOf(first));
  });

  await t.step("an untouched title takes the update, and one in use keeps its own files", async () => {
    await showing(idle, second);
    await tidyFor(idle);
    await offerOn(busy).waitFor();
    assertEquals(await busy.getByLabel("Seed").inputValue(), "half typed");
    await useLazyFiles(busy, first);
    assertEquals(await buildOn(busy), idOf(first));
    await Promise.all([idle.close(), busy.close()]);
  });

  await t.step("the page reloads only once the save is stored, and continues from it", async () => {
    const put = await page.evaluateHandle(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("The disk is full.", "QuotaExceededError");
      };
      return put;
    });
    await player.type(page, "r", "s", "Escape");
    const before = await placeOn(page);
    await player.press(page, "Save and reload");
    await page.getByRole("button", { name: "Save and reload", disabled: false }).waitFor();
    assertEquals(await buildOn(page), idOf(first));
    await page.evaluate((put) => void (IDBObjectStore.prototype.put = put), put);
    await player.press(page, "Save and reload");
    await showing(page, second);
    await player.press(page, "Continue");
    await player.settle(page);
    assertEquals([await placeOn(page), await offerOn(page).count()], [before, 0]);
  });

  await t.step("the old build goes with its last tab, and the other copy keeps its own", async () => {
    await until("the old files have gone", async () => String(await cached(page, HOME)) === String(keptFiles(second)));
    assertEquals(await cached(page, NESTED), keptFiles(third));
    assertEquals(tab.faults, []);
  });
});

Deno.test("play's build is never shown stale, and a breach of the page's policy fails a test", async () => {
  const site = await builtSite();
  const [first, second] = [
    await rebuilt(site, "0", { prefersServer: true }),
    await rebuilt(site, "1", { prefersServer: true }),
  ];
  const served = new Map(first);
  const { url, server } = serveSite(served);
  await using _server = server;
  await using browser = await launchChromium();
  const tab = await visit({ url, browser, haste: HASTE }, SEED, { serviceWorkers: "allow" });
  const { page } = tab;
  await page.evaluate(() => navigator.serviceWorker.register("service_worker.js").then(() => {}));
  await until("the game is kept", () => isKept(page));
  served.clear();
  for (const [name, bytes] of second) served.set(name, bytes);
  const response = await page.reload();
  assert(response?.fromServiceWorker());
  assertEquals(await response?.text(), textIn(second, "index.html"));

  await Promise.all([
    page.waitForEvent("console", (message) => message.text().includes("style-src-attr")),
    page.evaluate(() => document.body.setAttribute("style", "color: red")),
  ]);
  await assertRejects(async () => await tab[Symbol.asyncDispose](), Error, "style-src-attr refused inline");
});
