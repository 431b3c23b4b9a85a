import { assertEquals, assertMatch } from "@std/assert";
import * as z from "zod/mini";
import { jsonOf, task } from "./run_task.ts";

const dump = z.object({
  dungeons: z.array(z.object({ id: z.string(), floors: z.array(z.object({ rows: z.array(z.string()) })) })),
});

Deno.test("dungeon-dump draws the one dungeon asked for, and refuses a place that is not there", async () => {
  const { dungeons } = jsonOf(await task("dungeon-dump", "--seed", "otter", "--site", "millhaven", "--json"), dump);
  assertEquals(dungeons.map(({ id, floors }) => [id, floors.length]), [["millhaven", 1]]);
  for (const mark of [/</, /!/, /a/, /A/]) assertMatch(dungeons[0]!.floors[0]!.rows.join(), mark);
  assertEquals((await task("dungeon-dump", "--site", "nowhere")).code, 1);
});
