import { SERVICE_WORKER } from "../../game/offline/names.ts";
import { isHashed } from "../../tools/build/headers.ts";
import { withServiceWorker } from "../../tools/build/offline.ts";
import { typeOf } from "../../tools/build/serve.ts";
import type { Site } from "../../tools/build/site.ts";
import { stop } from "esbuild";

/**
 * A host that knows nothing of the game: it sends no policy, lets everything be cached for ten minutes, and redirects
 * index.html to its folder. `folders` is what has been uploaded, and `sent` lists each path that it has answered.
 */
export function staticHost() {
  const host = { folders: new Map<string, Site>(), sent: [] as string[], isDown: false };
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const { pathname } = new URL(request.url);
    const folder = new URL(".", request.url);
    if (host.isDown) return new Response("Down", { status: 503 });
    if (pathname.endsWith("/index.html")) return Response.redirect(folder);
    const name = pathname.slice(folder.pathname.length) || "index.html";
    const bytes = host.folders.get(folder.pathname)?.get(name);
    host.sent.push(pathname);
    const headers = { "content-type": typeOf(name), "cache-control": "max-age=600" };
    return new Response(bytes ?? "Not found", { status: bytes ? 200 : 404, headers });
  });
  return Object.assign(host, {
    origin: `http://127.0.0.1:${server.addr.port}`,
    [Symbol.asyncDispose]: () => server.shutdown(),
  });
}

/** The same game as another build: every script and style sheet has a new name, which ends in `mark`. */
export async function rebuilt(site: Site, mark: string, options = {}): Promise<Site> {
  const renamed = (text: string) => text.replace(/(-[A-Z\d]{6})[A-Z\d]{2}(?=\.(js|css)\b)/g, `$1${mark}${mark}`);
  const files = [...site].filter(([name]) => name !== SERVICE_WORKER).map(([name, bytes]) => {
    const isText = name === "index.html" || isHashed(name) && name.endsWith(".js");
    return [
      renamed(name),
      isText ? new TextEncoder().encode(renamed(new TextDecoder().decode(bytes))) : bytes,
    ] as const;
  });
  return await withServiceWorker(new Map(files), options).finally(stop);
}
