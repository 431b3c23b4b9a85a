/**
 * Serves the game from the device. A new build takes over as soon as it is whole, which open pages do not feel: their
 * files have names of their own, and are kept until those pages have gone.
 */
import { CACHE, dropOtherBuilds, fill, kept, PAGE } from "./files.ts";

declare const self: ServiceWorkerGlobalScope;

declare const BUILD: string;
/** Under `play`, what is kept serves only when the server cannot. The build fills it in. */
declare const PREFERS_SERVER: boolean;

/** Nothing for a URL outside the game's own folder. A folder below it may hold another copy. */
function nameOf(url: string): string | undefined {
  const { href: folder, pathname } = new URL(".", url);
  return folder === self.registration.scope ? new URL(url).pathname.slice(pathname.length) || PAGE : undefined;
}

async function respond(request: Request, name: string): Promise<Response> {
  const fresh = PREFERS_SERVER ? await fetch(request).catch(() => undefined) : undefined;
  if (fresh?.ok) return fresh;
  return await kept(name).catch(() => undefined) ?? fresh ?? fetch(request);
}

/** The open pages of this copy. A page of a copy below it is controlled from here until it has a worker of its own. */
async function pages(options?: ClientQueryOptions): Promise<Client[]> {
  return (await self.clients.matchAll(options)).filter(({ url }) => nameOf(url) === PAGE);
}

/** Tells the pages which build a reload would give. */
async function announce(): Promise<void> {
  for (const page of await pages()) page.postMessage(BUILD);
}

/** Restores whatever has been cleared from the cache, and clears what no page can ask for any more. */
async function tidy(askersBuild: unknown): Promise<void> {
  await fill();
  const open = await pages({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (installing || waiting) return;
  if (askersBuild === BUILD && open.length === 1) await dropOtherBuilds();
  // For a page that was still opening when this build took over.
  if (!PREFERS_SERVER) await announce();
}

self.addEventListener("install", (event) => {
  event.waitUntil(navigator.locks.request(CACHE, fill).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim().then(announce)));

self.addEventListener("message", (event) => event.waitUntil(navigator.locks.request(CACHE, () => tidy(event.data))));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = nameOf(request.url);
  // A name with no extension is no file: `play --pack` streams its changes from one.
  if (request.method === "GET" && name?.includes(".")) event.respondWith(respond(request, name));
});
