import { extname } from "@std/path";
import { SERVING_PATH } from "../../game/packs/serving.ts";
import { headersFor } from "./headers.ts";
import type { Site } from "./site.ts";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

export function typeOf(name: string): string {
  return TYPES[extname(name)] ?? "application/octet-stream";
}

export interface Serving {
  readonly url: string;
  readonly server: Deno.HttpServer;
}

export interface Options {
  readonly hostname?: string;
  /** 0 takes any free one. */
  readonly port?: number;
  /** It begins and ends with a slash. */
  readonly base?: string;
  readonly servedPacks?: () => Response;
}

/** Serves a built site from memory. No request reaches the disk. */
export function serveSite(
  site: Site,
  { hostname = "127.0.0.1", port = 0, base = "/", servedPacks }: Options = {},
): Serving {
  const server = Deno.serve({ hostname, port, onListen() {} }, (request) => {
    const { pathname } = new URL(request.url);
    const name = pathname.startsWith(base) ? pathname.slice(base.length) || "index.html" : "";
    if (servedPacks && name === SERVING_PATH) return servedPacks();
    const bytes = site.get(name);
    if (!bytes) return new Response("Not found", { status: 404 });
    return new Response(bytes, {
      headers: { "content-type": typeOf(name), ...headersFor(name) },
    });
  });
  return { server, url: `http://${hostname.includes(":") ? `[${hostname}]` : hostname}:${server.addr.port}${base}` };
}
