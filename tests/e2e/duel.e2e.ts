import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import * as z from "zod/mini";
import { entry } from "../../core/math/table.ts";
import { content } from "../support/content.ts";
import { inFolder, type Outcome, taskIn } from "./run_task.ts";

const DUMMY = {
  id: "dummy",
  name: "Dummy",
  size: "medium",
  ability_scores: { STR: 10, DEX: 10, CON: 10, INT: 10, WIS: 10, CHA: 10 },
  hp: 999,
  ac: 10,
  speed_ft: 30,
  attacks: [{ name: "Flail", to_hit: 0, damage: "1", type: "bludgeoning" }],
  behavior: "brigand",
  xp_award: 0,
};
const FILES = {
  "grev.json": { name: "Grev", species: "wolf", class: "fangsworn", level: 3 },
  "nobody.json": { name: "Nobody", species: "wolf", class: "fangsworm" },
  "yard/pack.json": { id: "yard", name: "Yard", version: "1" },
  "yard/npc_templates.json": [DUMMY],
};

const blows = z.object({ made: z.int(), hits: z.int(), crits: z.int(), damage: z.int() });
const results = z.object({
  trials: z.int(),
  names: z.object({ a: z.string(), b: z.string() }),
  wins: z.object({ a: z.int(), b: z.int(), draw: z.int() }),
  attacks: z.object({ a: blows, b: blows }),
});

/** Runs the task from a folder that holds the files above. */
function duel(line: string): Promise<Outcome> {
  const texts = Object.entries(FILES).map(([path, value]) => [path, JSON.stringify(value)]);
  return inFolder(Object.fromEntries(texts), (folder) => taskIn(folder, "combat-duel", ...line.split(" ")));
}

async function resultsOf(line: string): Promise<z.infer<typeof results>> {
  const { code, out, err } = await duel(`${line} --json`);
  assertEquals(code, 0, err);
  return results.parse(JSON.parse(out));
}

Deno.test("one duel prints every roll, and the same again for the same seed", async () => {
  const { code, out } = await duel("--a grev.json --b brigand_footpad --seed otter");
  assertEquals(code, 0);
  assertStringIncludes(out, "Round 1");
  assertMatch(out, /Grev (critically hits|hits|misses) .*\[d20: .* against AC \d+\]/);
  assertEquals((await duel("--a grev.json --b brigand_footpad --seed OTTER")).out, out);
});

Deno.test("a pack's templates duel for so many rounds and trials", async () => {
  const { trials, wins, attacks } = await resultsOf("--pack yard --a dummy --b dummy --rounds 4 --trials 25");
  assertEquals([trials, wins, attacks.a.made, attacks.b.made], [25, { a: 0, b: 0, draw: 25 }, 100, 100]);
  assertEquals(attacks.a.damage, attacks.a.hits);
});

Deno.test("with a zone, a spawn table stands for its leader there", async () => {
  const leader = entry(content.spawn_tables, "brigand").zones[4]!.templates[0]!;
  const { names } = await resultsOf("--a grev.json --b brigand --zone 4");
  assertEquals(names, { a: "Grev", b: entry(content.npc_templates, leader).name });
});

Deno.test("a wrong call exits 2 and a faulty character 1, each with a reason", async () => {
  const faults = [
    ["--a wolf", 2, "--b is needed"],
    ["--a wolff --b wolf", 2, 'Did you mean "wolf"?'],
    ["--a feral --b wolf", 2, "character-roll --class feral"],
    ["--a brigand --b wolf", 2, "--zone is needed"],
    ["--a wolf --b brigand --zone 5", 2, "from 0 to 4"],
    ["--a wolf --b wolf --trials 0", 2, "--trials takes a whole number"],
    ["--a nobody.json --b wolf", 1, 'nobody.json: There is no class "fangsworm". Did you mean "fangsworn"?'],
  ] as const;
  for (const [line, expected, reason] of faults) {
    const { code, err } = await duel(line);
    assertEquals(code, expected, line);
    assertStringIncludes(err, reason);
  }
});
