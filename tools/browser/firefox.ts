import { join } from "@std/path";
import { type Browser, firefox } from "playwright-core";
import { findProgram } from "../cli/programs.ts";
import { InputError } from "../cli/task.ts";

const NAMES = ["firefox-esr", "firefox", "firefox.exe"];

/** With these, and Playwright's own, Firefox asks nothing of anyone but the page's host, which is given by address. */
const QUIET = {
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "app.update.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.documentServerURI": "",
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.webservice.discoverURL": "",
  "messaging-system.rsexperimentloader.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.sntp.pools": "",
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.server": "",
  "toolkit.telemetry.unified": false,
};

const DOWNLOAD_PATIENCE_MS = 20_000;

export interface Firefox extends AsyncDisposable {
  readonly browser: Browser;
  /** The file that an action has a page download. Playwright has no `download` event for one made from a blob. */
  readonly downloaded: (action: () => Promise<void>) => Promise<Uint8Array>;
}

/** Firefox holds the name with an empty file, and renames a `.part` file onto it once that is whole. */
async function takeDownload(folder: string, action: () => Promise<void>): Promise<Uint8Array> {
  const changes = Deno.watchFs(folder);
  const timer = setTimeout(() => changes.close(), DOWNLOAD_PATIENCE_MS);
  try {
    await action();
    for await (const _ of changes) {
      const paths = [...Deno.readDirSync(folder)].map(({ name }): string => join(folder, name));
      const whole = paths.find((path) => !path.endsWith(".part") && Deno.statSync(path).size > 0);
      if (!whole) continue;
      const bytes = Deno.readFileSync(whole);
      Deno.removeSync(whole);
      return bytes;
    }
    throw new Error("Nothing was downloaded.");
  } finally {
    clearTimeout(timer);
  }
}

/** Starts the stock Firefox named by `FIREFOX`, or else the one on PATH, headless and driven by WebDriver BiDi. */
export async function launchFirefox(): Promise<Firefox> {
  const executablePath = Deno.env.get("FIREFOX") ?? findProgram(NAMES);
  if (!executablePath) throw new InputError("Firefox was not found. Put it on PATH, or set FIREFOX to its path.");
  // A release build heeds `services.settings.server` only with this, which also bars every connection beyond the machine.
  const env = { ...Deno.env.toObject(), MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" };
  const downloadsPath = await Deno.makeTempDir({ prefix: "downloads" });
  const options = { channel: "moz-firefox", executablePath, env, downloadsPath, firefoxUserPrefs: QUIET };
  const browser = await firefox.launch(options);
  return {
    browser,
    downloaded: (action) => takeDownload(downloadsPath, action),
    async [Symbol.asyncDispose]() {
      await browser.close();
      await Deno.remove(downloadsPath, { recursive: true });
    },
  };
}
