import { type Options, serveSite, type Serving } from "./build/serve.ts";
import { packFeed } from "./build/served_packs.ts";
import { buildSite, type Site } from "./build/site.ts";
import { packFlag, switchFlag, textFlag, wholeFlag } from "./cli/flags.ts";
import { InputError, progress, runTask } from "./cli/task.ts";

/** Saves belong to an address, so the port stays the same from one evening to the next. */
const USUAL_PORT = 8437;

const OPENERS: Readonly<Record<string, string>> = { darwin: "open", windows: "explorer" };

function listen(site: Site, options: Options): Serving {
  const { hostname, port } = options;
  try {
    return serveSite(site, options);
  } catch (error) {
    if (error instanceof Deno.errors.AddrInUse) {
      throw new InputError(`Port ${port} is in use. Choose another with --port.`);
    }
    throw new InputError(
      `Cannot listen on ${hostname ?? "loopback"}:${port}: ${error instanceof Error ? error.message : error}`,
    );
  }
}

function openBrowser(url: string): void {
  try {
    new Deno.Command(OPENERS[Deno.build.os] ?? "xdg-open", { args: [url], stdout: "null", stderr: "null" }).spawn()
      .unref();
  } catch {
    console.error("No browser could be opened from here, so open the address yourself.");
  }
}

await runTask({
  name: "play",
  summary: "Builds the game, serves it and opens it in your browser.",
  flags: {
    port: wholeFlag("The port; 0 takes any free one", USUAL_PORT, 0, 65535),
    host: textFlag("H", "The address to listen on (default 127.0.0.1)"),
    pack: { ...packFlag, help: "Play with a pack, and reload it when it changes; repeatable" },
    "no-open": switchFlag("Do not open a browser"),
  },
  async run({ port, host, pack, "no-open": noOpen }) {
    progress("Building");
    const folders = pack.map(({ folder }) => folder);
    const site = await buildSite({ servesPacks: folders.length > 0 });
    const feed = folders.length > 0 ? packFeed(folders) : undefined;
    const { url } = listen(site, { hostname: host, port, servedPacks: feed?.respond });
    feed?.follow();
    if (!noOpen) openBrowser(url);
    return { json: { url }, text: `Theriapolis is at ${url} (Ctrl+C stops it)` };
  },
});
