import { assertEquals, assertStringIncludes } from "@std/assert";
import { builtSite } from "./dist.ts";

Deno.test("the site has the notice of all that it holds, which is what the credits name", async () => {
  const text = new TextDecoder().decode((await builtSite()).get("licences.txt"));
  assertEquals([...text.matchAll(/^== (.*) ==$/gm)].map(([, name]) => name), [
    "Theriapolis",
    "Icons",
    "Rules",
    "@fontsource/alegreya",
    "@fontsource/alegreya-sc",
    "@preact/signals",
    "@preact/signals-core",
    "@zip.js/zip.js",
    "deno-std",
    "fflate",
    "fzstd",
    "idb",
    "jsonc-parser",
    "preact",
    "zod",
  ], "Bring the README and the Credits dialog up to date.");
  for (const words of ["SIL OPEN FONT LICENSE", "Gildas Lormeau", "the Deno authors"]) {
    assertStringIncludes(text, words);
  }
});
