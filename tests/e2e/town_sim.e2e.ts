import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import * as z from "zod/mini";
import { jsonOf, task } from "./run_task.ts";

const report = z.object({
  people: z.int(),
  ms: z.number(),
  reached: z.array(z.object({ settlement: z.string(), hour: z.number(), chain: z.array(z.string()) })),
});

Deno.test("town-sim follows a deed out of Millhaven by way of travellers, the same for the same seed", async () => {
  const run = async (seed: string) => jsonOf(await task("town-sim", "--seed", seed, "--days", "4", "--json"), report);
  const { people, reached, reached: [first, ...later] } = await run("otter");
  assert(people >= 2000);
  assertEquals([first?.settlement, first?.hour, first?.chain.length], ["millhaven", 0, 1]);
  assert(later.length >= 3);
  later.forEach(({ hour, chain }, index) => {
    assert(hour > 2 && hour >= reached[index]!.hour);
    assert(chain[0]!.startsWith("millhaven/") && chain.at(-2)!.includes("/road"), chain.join());
  });
  assertEquals((await run(" OTTER ")).reached, reached);
});

Deno.test("town-sim prints a table for people, and refuses no days at all", async () => {
  assertStringIncludes((await task("town-sim", "--days", "1")).out, "In 1 day the news reached");
  assertEquals((await task("town-sim", "--days", "0")).code, 2);
});
