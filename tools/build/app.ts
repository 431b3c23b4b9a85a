/** What lets a browser install the page: its manifest, and icons drawn from `www/icon.svg`. */
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { join } from "@std/path";
import { ROOT } from "./bundle.ts";
import { hashedName } from "./hashed.ts";
import type { Site } from "./site.ts";

const MANIFEST = "manifest.webmanifest";
const SIZES = [192, 512];

await initWasm(Deno.readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));

/** A launcher may cut away all but a circle of four fifths of the width, so the ground fills the square. */
function maskable(emblem: string): string {
  const ground = /fill="([^"]+)"/.exec(emblem)![1];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><rect width="100" height="100" fill="${ground}"/>
    ${emblem.replace("<svg", '<svg x="12" y="12" width="76" height="76"')}</svg>`;
}

export function appFiles(): { files: Site; tags: string[] } {
  const emblem = Deno.readTextFileSync(join(ROOT, "www/icon.svg"));
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  const icons = Object.entries({ any: emblem, maskable: maskable(emblem) }).flatMap(([purpose, svg]) =>
    SIZES.map((size) => {
      const png = new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng();
      const src = hashedName(`icon-${purpose}-${size}`, "png", png);
      files.set(src, new Uint8Array(png));
      return { src, sizes: `${size}x${size}`, type: "image/png", purpose };
    })
  );
  const manifest = { ...JSON.parse(Deno.readTextFileSync(join(ROOT, "www/manifest.json"))), icons };
  files.set(MANIFEST, new TextEncoder().encode(JSON.stringify(manifest)));
  // Safari reads its own tag, and fills any transparency with black.
  const opaque = icons.find(({ purpose }) => purpose === "maskable")!;
  return {
    files,
    tags: [`<link rel="manifest" href="${MANIFEST}">`, `<link rel="apple-touch-icon" href="${opaque.src}">`],
  };
}
