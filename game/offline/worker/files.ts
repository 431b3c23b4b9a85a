/** The files that one copy of the game keeps. Each is filed under its digest, so that builds share what they can. */
declare const self: ServiceWorkerGlobalScope;

/** The build fills these in: its id, which its page bears, and the integrity digest of each file by name. */
declare const BUILD: string;
declare const FILES: Readonly<Record<string, string>>;

export const PAGE = "index.html";
/** Caches and locks belong to the whole origin, which may have other copies of the game under other paths. */
export const CACHE: string = `theriapolis ${self.registration.scope}`;

function keyOf(name: string): string {
  return new URL(`${name}?${encodeURIComponent(FILES[name] ?? "")}`, self.registration.scope).href;
}

/** Some hosts add to every page, so it is known by its id rather than its digest. */
async function downloadPage(): Promise<Response> {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const isOurs = response.ok && (await response.clone().text()).includes(BUILD);
  if (!isOurs) throw new Error(`The server's ${PAGE} is not that of build ${BUILD}.`);
  // A navigation refuses a response that came by a redirect, as from index.html to its folder.
  return new Response(response.body, response);
}

/** What the page has already fetched comes from the browser's own cache, however old, provided that it is whole. */
function download(name: string): Promise<Response> {
  if (name === PAGE) return downloadPage();
  const by = (cache: RequestCache) => fetch(name, { cache, integrity: FILES[name], priority: "low" });
  return by("force-cache").catch(() => by("reload"));
}

/** Rejects unless the whole build is kept by the end. What it did get is not fetched again. */
export async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  for (const name of Object.keys(FILES)) {
    if (!held.has(keyOf(name))) await cache.put(keyOf(name), await download(name));
  }
}

export async function dropOtherBuilds(): Promise<void> {
  const cache = await caches.open(CACHE);
  const own = new Set(Object.keys(FILES).map(keyOf));
  for (const request of await cache.keys()) if (!own.has(request.url)) await cache.delete(request);
}

/** This build's file of that name, or else the one that a page of another build is asking for. */
export function kept(name: string): Promise<Response | undefined> {
  return caches.match(keyOf(name), { cacheName: CACHE, ignoreVary: true, ignoreSearch: !Object.hasOwn(FILES, name) });
}
