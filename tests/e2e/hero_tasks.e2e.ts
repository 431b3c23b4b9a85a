import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import * as z from "zod/mini";
import { ABILITIES } from "../../core/rules/abilities.ts";
import { content } from "../support/content.ts";
import { jsonOf, task, taskIn, testInFolder } from "./run_task.ts";

const GREV = ["character-roll", "--seed", "otter", "--clade", "canidae", "--species", "wolf", "--class", "fangsworn"];

const rolled = z.object({
  level: z.int(),
  xp: z.int(),
  proficiency: z.int(),
  abilities: z.record(z.enum(ABILITIES), z.int()),
  hp: z.int(),
  ac: z.int(),
  features: z.array(z.string()),
  rolls: z.array(z.array(z.int())),
});

Deno.test("a character is rolled the same again for the same seed and time, and afresh without a time", async () => {
  const roll = async (...flags: string[]) => jsonOf(await task(...GREV, ...flags, "--json"), rolled);
  const first = await roll("--ms-override", "7");
  assertEquals([first.level, first.xp, first.proficiency], [1, 0, 2]);
  assertEquals(first.hp, 10 + Math.floor((first.abilities.CON - 10) / 2));
  assertEquals(await roll("--ms-override", "7"), first);
  assertNotEquals((await roll()).rolls, (await roll()).rolls);
});

testInFolder("a level-20 character's file is written where the user stands, and duels", {}, async (folder) => {
  const hero = jsonOf(
    await taskIn(folder, ...GREV, "--level", "20", "--name", "Grev", "--out", "grev.json", "--json"),
    rolled,
  );
  assertEquals([hero.level, hero.xp, hero.proficiency], [20, 355_000, 6]);
  assertStringIncludes((await taskIn(folder, "combat-duel", "--a", "grev.json", "--b", "wolf")).out, "Grev wins.");
});

Deno.test("a wrong call of character-roll exits 2, with the reason", async () => {
  const faults = [
    ["--species wolff", 'Did you mean "wolf"?'],
    ["--clade felidae --species wolf", "The species of felidae are: lion"],
    ["--level 21", "from 1 to 20"],
  ];
  for (const [line = "", reason = ""] of faults) {
    const { code, err } = await task("character-roll", ...line.split(" "));
    assertEquals(code, 2, line);
    assertStringIncludes(err, reason);
  }
});

Deno.test("balance gives a win rate for each class and difficulty, and the loot", async () => {
  const rates = z.record(z.enum(["easy", "medium", "hard", "deadly"]), z.number().check(z.gte(0), z.lte(1)));
  const standings = z.object({
    level: z.int(),
    classes: z.record(z.string(), rates),
    empty: rates,
    loot: z.object({ fangs: z.number() }),
  });
  const { levels } = jsonOf(
    await task("balance", "--level", "2", "--trials", "4", "--json"),
    z.object({ levels: z.array(standings) }),
  );
  assertEquals(levels.map(({ level, classes }) => [level, Object.keys(classes)]), [[2, [...content.classes.keys()]]]);
  assert(levels[0]!.loot.fangs > 0);
});
