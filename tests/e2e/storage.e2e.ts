/// <reference lib="dom" />
import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { chromium, type Page } from "playwright-core";
import { type Game, loadGame, saveGame, stateHash } from "../../mod.ts";
import { chromiumOptions } from "../../tools/browser/chromium.ts";
import * as player from "../../tools/browser/player.ts";
import { visit, WINDOW } from "../../tools/browser/visit.ts";
import { content } from "../support/content.ts";
import { startInField } from "../support/games.ts";
import { besideAGem, gemsIn } from "../support/gem.ts";
import { present } from "../support/present.ts";
import { hostSite, SEED } from "./dist.ts";
import { exported } from "./in_town.ts";

const savedMark = (page: Page) => page.getByText("Saved", { exact: true });
const notice = (page: Page, words: RegExp) => page.getByRole("status").getByText(words);
const hashOf = async (page: Page) => stateHash(await exported(page));

/** Has the page believe that it is being hidden. */
const hide = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Does something, and waits for the page to say Saved, however briefly. */
async function untilSaved(page: Page, action: () => Promise<unknown>): Promise<void> {
  await savedMark(page).waitFor({ state: "detached" });
  const watch = await page.evaluateHandle(() => ({
    seen: new Promise((done) => {
      const look = () => document.querySelector(".saved-mark")?.textContent === "Saved" && done(true);
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
      setTimeout(done, 40_000, false);
    }),
  }));
  await action();
  assert(await watch.evaluate(({ seen }) => seen), "The page never said Saved.");
}

function playAndSave(page: Page, key: string): Promise<void> {
  return untilSaved(page, () => player.type(page, key).then(() => hide(page)));
}

async function continueIn(page: Page): Promise<void> {
  await player.press(page, "Continue");
  await player.settle(page);
}

async function exportOffered(page: Page): Promise<Game> {
  const [download] = await Promise.all([page.waitForEvent("download"), player.press(page, "Export this game")]);
  return loadGame(await Deno.readFile(await download.path()), content);
}

/** The hash of the game in each slot, read from the browser's storage. */
async function stored(page: Page): Promise<Record<string, string>> {
  const files = await page.evaluate(async () => {
    const answer = (request): Promise<never> => new Promise((done) => request.onsuccess = () => done(request.result));
    const db: IDBDatabase = await answer(indexedDB.open("theriapolis"));
    const table = db.transaction("files").objectStore("files");
    const [slots, files]: [string[], Uint8Array[]] = await Promise.all([
      answer(table.getAllKeys()),
      answer(table.getAll()),
    ]);
    db.close();
    return slots.map((slot, i) => [slot, files[i]!] as const);
  });
  return Object.fromEntries(files.map(([slot, bytes]) => [slot, stateHash(loadGame(bytes, content))]));
}

/** Runs in the page. Takes up all the room that is left, in a database of its own. */
async function fillStorage(): Promise<void> {
  const opening = indexedDB.open("ballast");
  opening.onupgradeneeded = () => opening.result.createObjectStore("noise", { autoIncrement: true });
  await new Promise((done) => opening.onsuccess = done);
  for (let fits = true; fits;) {
    const write = opening.result.transaction("noise", "readwrite");
    write.objectStore("noise").add(crypto.getRandomValues(new Uint8Array(65536)));
    fits = await new Promise((done) => write.oncomplete = write.onabort = ({ type }) => done(type === "complete"));
  }
}

Deno.test("no game is lost to another tab, another game or failing storage", async (t) => {
  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const context = page.context();
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  const field = saveGame(startInField(), { run: "field", playSeconds: 3 * 3600 });
  const errors: Error[] = [];
  context.on("weberror", (error) => errors.push(error.error()));
  async function anotherTab(prepare = () => {}): Promise<Page & AsyncDisposable> {
    const other = await context.newPage();
    await other.addInitScript(prepare);
    await other.goto(site.url);
    return other;
  }

  await t.step("after long play, persistent storage is asked for and an export is suggested", async () => {
    await page.evaluate(() => {
      localStorage.setItem("theriapolis.exported.field", "0");
      navigator.storage.persist = () => Promise.resolve(!!(document.title = "Asked"));
    });
    await player.importSave(page, field);
    await notice(page, /played a long while/).waitFor();
    assertEquals(await page.title(), "Asked");
    await page.evaluate(() => localStorage.clear());
    await exportOffered(page);
    await notice(page, /played a long while/).waitFor({ state: "detached" });
    assert(Number(await page.evaluate(() => localStorage.getItem("theriapolis.exported.field"))) >= 3 * 3600);
  });

  await t.step("a second tab is told, the first goes on in a copy, and a stale one overwrites nothing", async () => {
    await using lockless = await anotherTab(() => Object.defineProperty(navigator, "locks", { value: undefined }));
    await continueIn(lockless);
    await using second = await anotherTab();
    await continueIn(second);
    await notice(second, /was open in another tab/).waitFor();
    await notice(page, /Another tab has taken up/).waitFor();
    await playAndSave(second, "d");
    const before = await stored(page);
    assertEquals(before["auto field"], await hashOf(second));

    await playAndSave(lockless, "w");
    await notice(lockless, /Another tab has taken up/).waitFor();
    await playAndSave(page, "a");
    const after = await stored(page);
    const copies = Object.keys(after).filter((slot) => !(slot in before)).map((slot) => after[slot]);
    assertEquals(after, { ...after, ...before });
    assertEquals(copies.sort(), [await hashOf(lockless), await hashOf(page)].sort());
  });

  await t.step("a connection that the browser drops is reopened", async () => {
    // The browser goes by the room that it last found until the database is dropped, so the next step's quota is set now.
    const { usage } = await devtools.send("Storage.getUsageAndQuota", { origin });
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: usage + 2e6 });
    await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
    await playAndSave(page, "w");
    assert(Object.values(await stored(page)).includes(await hashOf(page)));
  });

  await t.step("with storage full there is no Saved, a warning offers export, and the last save loads", async () => {
    const [before, last] = [await stored(page), await hashOf(page)];
    await savedMark(page).waitFor({ state: "detached" });
    await page.evaluate(fillStorage);
    // Lest the database find room by tidying itself.
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    const warning = notice(page, /storage is full/);
    await player.type(page, "a");
    await hide(page);
    await warning.waitFor();
    assertEquals([await savedMark(page).count(), await stored(page)], [0, before]);
    assertNotEquals(stateHash(await exportOffered(page)), last);
    await page.reload();
    await continueIn(page);
    assertEquals(await hashOf(page), last);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin });
    await playAndSave(page, "a");
    assertEquals(await warning.count(), 0);
  });

  await t.step("a new game leaves the earlier run to be loaded", async () => {
    const before = await stored(page);
    await page.reload();
    await untilSaved(page, () => player.press(page, "Quick start"));
    const after = await stored(page);
    assertEquals([after, Object.keys(after).length], [{ ...after, ...before }, Object.keys(before).length + 1]);
    await page.reload();
    await player.press(page, "Load");
    await page.getByRole("button", { name: /^Autosave / }).nth(1).click();
    await player.settle(page);
    assert(Object.values(before).includes(await hashOf(page)));
  });

  await t.step("with storage denied, the game is played from memory and exported", async () => {
    await using denied = await anotherTab(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("Denied", "SecurityError");
      };
    });
    await denied.getByText(/saves last only until this page closes/).waitFor();
    await player.importSave(denied, field);
    await player.type(denied, "d", "Escape");
    await player.press(denied, "Title");
    await continueIn(denied);
    const [played, start] = [await exportOffered(denied), loadGame(field, content)];
    assert(played.state.clock > start.state.clock);
    assertEquals(await savedMark(denied).count(), 0);
  });

  await t.step("with storage silent, the same, and its saves reach the disk once it answers", async () => {
    await using silent = await anotherTab(() => {
      const { addEventListener } = EventTarget.prototype;
      const answered = new Promise((done) => globalThis.addEventListener("answer", done));
      IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
        addEventListener.call(this, type, (event) => answered.then(() => listener(event)));
      };
      const wait = setTimeout;
      Object.assign(globalThis, { setTimeout: (job, ms) => wait(job, ms === 5000 && !globalThis.name ? 50 : ms) });
    });
    await player.importSave(silent, field);
    await player.type(silent, "s");
    await hide(silent);
    const warning = notice(silent, /does not answer/);
    assertMatch(await warning.innerText(), /Export/);
    const played = stateHash(await exportOffered(silent));
    await silent.evaluate(() => (globalThis.name = "patient") && dispatchEvent(new Event("answer")));
    await warning.waitFor({ state: "detached" });
    assert(Object.values(await stored(page)).includes(played));
  });

  assertEquals([tab.faults, errors], [[], []]);
});

Deno.test("a browser that is killed during a save has exactly one gem", async () => {
  await using site = await hostSite();
  const { game, open } = besideAGem();
  const profile = await Deno.makeTempDir();
  await using stack = new AsyncDisposableStack();
  stack.defer(() => Deno.remove(profile, { recursive: true }));

  async function start(): Promise<{ page: Page; killed: (when: () => Promise<unknown>) => Promise<void> }> {
    const context = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), viewport: WINDOW });
    stack.defer(() => context.close());
    const devtools = await present(context.browser()).newBrowserCDPSession();
    const page = present(context.pages()[0]);
    await page.goto(site.url);
    async function killed(when: () => Promise<unknown>): Promise<void> {
      const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
      // It is the browser's own process that writes IndexedDB. A page that hangs would outlive it.
      const ids = ["browser", "renderer"].flatMap((kind) => processInfo.filter(({ type }) => type === kind));
      await when();
      const closed = context.waitForEvent("close");
      for (const { id } of ids) {
        try {
          Deno.kill(id, "SIGKILL");
        } catch (error) {
          if (!(error instanceof Deno.errors.NotFound)) throw error;
        }
      }
      await closed;
    }
    return { page, killed };
  }

  /** Takes the gem, and stops the page for good in the save that follows, just before or just after it commits. */
  async function takeAndHang(page: Page, commits: boolean): Promise<void> {
    await page.evaluate((commits) => {
      const { commit } = IDBTransaction.prototype;
      IDBTransaction.prototype.commit = function () {
        if (commits) commit.call(this);
        console.log(this.durability);
        for (;;);
      };
    }, commits);
    const hung = page.waitForEvent("console");
    await page.keyboard.press("f");
    assertEquals((await hung).text(), "strict");
  }

  let { page, killed } = await start();
  await untilSaved(page, () => player.importSave(page, saveGame(game)));
  await killed(() => takeAndHang(page, false));

  ({ page, killed } = await start());
  await continueIn(page);
  assertEquals(gemsIn(await exported(page), open), { held: 0, inChest: 1 });
  await killed(() => takeAndHang(page, true));

  ({ page, killed } = await start());
  await continueIn(page);
  const { held, inChest } = gemsIn(await exported(page), open);
  assertEquals(held + inChest, 1);
  await killed(() => playAndSave(page, inChest ? "f" : "x"));

  ({ page } = await start());
  await continueIn(page);
  assertEquals(gemsIn(await exported(page), open), { held: 1, inChest: 0 });
});
