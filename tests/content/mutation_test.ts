import { assert, assertEquals } from "@std/assert";
import { BASE_PACK, CLASSIC_PACK } from "../../content/mod.ts";
import { parseSeed } from "../../core/mod.ts";
import { dissect } from "../../tools/fuzz/specimen.ts";
import { AIMS } from "../../tools/fuzz/aims.ts";
import { AIMED_COMMANDS, OPENING_COMMANDS, runTrial } from "../../tools/fuzz/trial.ts";
import { worldOf } from "../support/games.ts";

Deno.test("the loader never throws on mutated packs, and what it accepts can be played, saved and loaded", () => {
  const trial = runTrial(dissect([BASE_PACK, CLASSIC_PACK]), worldOf(), parseSeed("4"));
  const { problems, proposed, accepted, commands } = trial;
  assertEquals(problems, [], "Repeat it with: deno task pack-fuzz --seed 4");
  assert(accepted >= 100 && accepted < proposed, `${accepted} of ${proposed} mutated entries were accepted.`);
  assertEquals(commands, OPENING_COMMANDS + AIMED_COMMANDS * Object.keys(AIMS).length);
});
