import { assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import * as z from "zod/mini";
import { jsonOf, taskIn, testInFolder } from "./run_task.ts";

const written = z.object({ id: z.string() });

testInFolder("new-pack writes a pack that validates, and never writes over anything", {}, async (folder) => {
  assertEquals(jsonOf(await taskIn(folder, "new-pack", "2 Café Moths", "--json"), written).id, "cafe_moths");
  assertEquals((await taskIn(folder, "content-validate", "2 Café Moths")).code, 0);

  const manifest = join(folder, "2 Café Moths", "pack.json");
  await Deno.writeTextFile(manifest, "mine");
  const again = await taskIn(folder, "new-pack", "2 Café Moths");
  assertEquals([again.code, await Deno.readTextFile(manifest)], [1, "mine"]);
  assertStringIncludes(again.err, "is there already");
});
