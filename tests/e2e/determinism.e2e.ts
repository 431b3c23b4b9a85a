import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import * as z from "zod/mini";
import { encodeRecording, Recorder } from "../../game/mod.ts";
import { autoplay } from "../../tools/autoplay/play.ts";
import { stagedFight } from "../../tools/browser/staged_fight.ts";
import { findShells } from "../../tools/determinism/engines.ts";
import { content } from "../support/content.ts";
import { present } from "../support/present.ts";
import { SEED } from "./dist.ts";
import { inFolder, ROOT, task } from "./run_task.ts";

Deno.test("determinism: V8, JavaScriptCore, SpiderMonkey and the catalogue agree", async () => {
  const { code, out, err } = await task("determinism", "--seed", SEED, "--short", "--all-engines");
  assertEquals(code, 0, out + err);
  assertStringIncludes(out, "V8, JavaScriptCore, SpiderMonkey and the catalogue agree.");
});

/** The task, with no other engine on PATH than what a folder holds. */
async function withEnginesOf(folder: string, ...args: string[]) {
  const line = ["run", "-A", join(ROOT, "tools/determinism.ts"), ...args];
  const env = { PATH: folder, INIT_CWD: folder };
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args: line, env }).output();
  return { code, out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
}

Deno.test("determinism: an engine that rounds otherwise is named with its first wrong command, as is a missing one", async () => {
  const real = present(findShells().found.find(({ engine }) => engine === "SpiderMonkey")).path;
  const js102 = `#!/bin/sh\nexec '${real}' -e 'Math.floor = Math.round' "$1"\n`;
  await inFolder({ js102 }, async (folder) => {
    await Deno.chmod(join(folder, "js102"), 0o755);
    const game = stagedFight(content, SEED);
    const recorder = new Recorder(game);
    autoplay(game, { commands: 30, monkey: false, recorder });
    await Deno.writeFile(join(folder, "fight.trpr"), encodeRecording(recorder.recording()));

    const { code, out, err } = await withEnginesOf(folder, "--recording", "fight.trpr", "--json");
    assertEquals(code, 1, out + err);
    const { ok, engines, differences } = z.object({
      ok: z.boolean(),
      engines: z.record(z.string(), z.string()),
      differences: z.array(z.object({ engine: z.string(), found: z.string() })),
    }).parse(JSON.parse(out));
    assertEquals([ok, Object.keys(engines), new Set(Object.values(engines)).size], [false, ["V8", "SpiderMonkey"], 2]);
    assertEquals(differences.map(({ engine }) => engine), ["SpiderMonkey"]);
    assertMatch(differences[0]!.found, /^command \d+, .* drifts$/);

    const lacking = await withEnginesOf(folder, "--all-engines");
    assertEquals([lacking.code, lacking.err.trim()], [1, "Not on PATH: JavaScriptCore (jsc)."]);
  });
});
