/// <reference lib="dom" />
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { serveSite } from "../build/serve.ts";
import type { Site } from "../build/site.ts";
import { launchChromium } from "./chromium.ts";

export const WINDOW = { width: 1280, height: 720 };
/** A hurried tab draws a quarter of the pixels, unless it is opened with this by a test that reads the picture. */
export const SHARP: BrowserContextOptions = { deviceScaleFactor: 1 };
const HURRIED: BrowserContextOptions = { deviceScaleFactor: 0.5, reducedMotion: "reduce" };
/** A hurried page is closed before V8's best compiler has repaid its time. */
const SHORT_LIVED = "--js-flags=--no-turbofan";
const VIOLATION = "Content security policy:";

/** A site served under a sub-path, and a browser to open it in. */
export interface Host extends AsyncDisposable {
  readonly url: string;
  readonly browser: Browser;
  /** How many times as fast as usual the animations in its tabs run. Above 1, the purely decorative ones are off, as is sound. */
  readonly haste: number;
}

/** One player's tab, with storage of its own. Leaving it throws if any tab of theirs broke the page's security policy. */
export interface Visit extends AsyncDisposable {
  readonly page: Page;
  /** Console errors, uncaught errors, and requests to anywhere but the site. */
  readonly faults: readonly string[];
}

export async function host(site: Site, haste = 1): Promise<Host> {
  const browser = await launchChromium(...haste === 1 ? [] : [SHORT_LIVED]);
  const { url, server } = serveSite(site, { base: "/games/theriapolis/" });
  return {
    url,
    browser,
    haste,
    async [Symbol.asyncDispose]() {
      await browser.close();
      await server.shutdown();
    },
  };
}

/** Runs in the page. The canvas takes its time from the frames, and the rules take none from anywhere. */
function hurry(haste: number): void {
  // Tabs that run side by side have a core each, and a second painter would only repeat the first one's warming up.
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
  // A test that wants the title's map, the tips or sound turns them on. Some tests deny storage.
  try {
    for (const key of ["title_map", "tips"]) localStorage[`theriapolis.${key}`] ??= "false";
    localStorage["theriapolis.volume.master"] ??= "0";
  } catch { /* They are then on. */ }
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (frame) => request((now) => frame(now * haste));
}

/** Runs in the page. The console does not show every violation: an `eval` whose error is caught leaves no line. */
function reportViolations(heading: string): void {
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, sourceFile, lineNumber }) => {
    console.error(`${heading} ${effectiveDirective} refused ${blockedURI} at ${sourceFile}:${lineNumber}`);
  }, true);
}

/** The service worker is off unless `options` has `serviceWorkers: "allow"`. */
export async function visit(
  { url, browser, haste }: Pick<Host, "url" | "browser" | "haste">,
  seed: string,
  options?: BrowserContextOptions,
): Promise<Visit> {
  const isHurried = haste !== 1;
  const context = await browser.newContext({
    viewport: WINDOW,
    serviceWorkers: "block",
    ...isHurried && HURRIED,
    ...options,
  });
  const violations: string[] = [];
  context.on("console", (message) => message.text().startsWith(VIOLATION) && violations.push(message.text()));
  await context.addInitScript(reportViolations, VIOLATION);
  if (isHurried) await context.addInitScript(hurry, haste);
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const faults: string[] = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(`Request to ${request.url()}`));
  await page.goto(`${url}?seed=${encodeURIComponent(seed)}`);
  return {
    page,
    faults,
    async [Symbol.asyncDispose]() {
      await context.close();
      if (violations.length > 0) throw new Error(violations.join("\n"));
    },
  };
}
