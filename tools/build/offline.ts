/** Gives a site its build id, and the service worker that keeps it. */
import { createHash } from "node:crypto";
import { SERVICE_WORKER } from "../../game/offline/names.ts";
import { bundle } from "./bundle.ts";
import type { Site } from "./site.ts";

const BUILD_ID = /(?<=<meta name="build" content=")[^"]*/;

function integrityOf(bytes: Uint8Array): string {
  return `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
}

/** The game uses none of the rest: the pack authors' folders and zip, the licences, and the icons that a launcher keeps. */
export function keptFiles(site: Site): string[] {
  return [...site.keys()].filter((name) => !/\/|\.(zip|png|txt)$/.test(name) && name !== SERVICE_WORKER).sort();
}

function digestsOf(site: Site): string {
  return JSON.stringify(Object.fromEntries(keptFiles(site).map((name) => [name, integrityOf(site.get(name)!)])));
}

export async function withServiceWorker(site: Site, { prefersServer = false } = {}): Promise<Site> {
  const build = createHash("sha256").update(digestsOf(site)).digest("hex").slice(0, 16);
  const page = new TextDecoder().decode(site.get("index.html")).replace(BUILD_ID, build);
  const stamped = new Map(site).set("index.html", new TextEncoder().encode(page));
  const { outputFiles: [worker] } = await bundle({
    entryPoints: ["game/offline/worker/service_worker.ts"],
    format: "iife",
    minify: true,
    define: { BUILD: JSON.stringify(build), FILES: digestsOf(stamped), PREFERS_SERVER: String(prefersServer) },
  });
  return stamped.set(SERVICE_WORKER, new Uint8Array(worker!.contents));
}
