import { manifestOf } from "../content/load/requires.ts";
import { type Options, serveSite, type Serving } from "./build/serve.ts";
import { packFeed } from "./build/served_packs.ts";
import { buildSite, type Site } from "./build/site.ts";
import { packFlag, switchFlag, textFlag, wholeFlag } from "./cli/flags.ts";
import { InputError, progress, runTask, UsageError } from "./cli/task.ts";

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
    if (error instanceof Deno.errors.NotCapable) {
      throw new InputError(`This task may not listen on ${hostname}. To let other devices in, use --host 0.0.0.0.`);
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

/** Once it listens, the server runs nothing, connects nowhere, and reads only to follow packs, which may be anywhere. */
function shedPermissions(followsPacks: boolean): void {
  for (const name of ["run", "net"] as const) Deno.permissions.revokeSync({ name });
  if (!followsPacks) Deno.permissions.revokeSync({ name: "read" });
}

await runTask({
  name: "play",
  summary: "Builds the game, serves it and opens it in your browser.",
  flags: {
    port: wholeFlag("The port; 0 takes any free one", USUAL_PORT, 0, 65535),
    host: textFlag("H", "The address to listen on (default 127.0.0.1); 0.0.0.0 lets other devices in"),
    pack: { ...packFlag, help: "Play with a pack, and reload it when it changes; repeatable" },
    "no-open": switchFlag("Do not open a browser"),
  },
  async run({ port, host, pack, "no-open": noOpen }) {
    if (pack.some((source) => manifestOf(source)?.id === "base")) {
      throw new UsageError("The base pack is built into the page, so --pack cannot serve it.");
    }
    progress("Building");
    const folders = pack.map(({ folder }) => folder);
    const site = await buildSite({ servesPacks: folders.length > 0, prefersServer: true, trimsFonts: false });
    const feed = folders.length > 0 ? packFeed(folders) : undefined;
    const { url } = listen(site, { hostname: host, port, servedPacks: feed?.respond });
    feed?.follow();
    if (!noOpen) openBrowser(url);
    shedPermissions(feed !== undefined);
    return { json: { url }, text: `Theriapolis is at ${url} (Ctrl+C stops it)` };
  },
});
