import { assertEquals } from "@std/assert";
import { headersFor } from "../../tools/build/headers.ts";

Deno.test("only a file with a hash in its name may be cached for ever", () => {
  const hashed = ["main-4ZPV6EHB.js", "alegreya-latin-400-normal-LQFZTZVB.woff2", "icon-any-192-E53EC627.png"];
  const plain = ["index.html", "service_worker.js", "manifest.webmanifest", "my_pack.zip", "schemas/items.json"];
  for (const name of hashed) assertEquals(headersFor(name)["cache-control"], "max-age=31536000, immutable", name);
  for (const name of plain) assertEquals(headersFor(name)["cache-control"], "no-cache", name);
});
