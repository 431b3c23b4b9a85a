import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import * as esbuild from "esbuild";
import * as z from "zod/mini";
import { bundle } from "../../tools/build/bundle.ts";
import { commandIn, jsonOf, ROOT, task, taskIn, testInFolder } from "./run_task.ts";

const manifest = (...requires: string[]) => JSON.stringify({ id: "rags", name: "Rags", version: "1", requires });
const rag = (id: string, more = {}) => ({ id, kind: "gear", name: "Rag", cost_fang: 1, weight_lb: 1, ...more });
const RAGS = { "rags/pack.json": manifest(), "rags/items.json": JSON.stringify(rag("rag")) };

testInFolder("a named pack gets the classic pack if it requires it, and a summary of only its own entries", {
  "rags/pack.json": manifest("classic"),
  "rags/items.json": JSON.stringify([rag("rag"), rag("tatter"), rag("torch", { override: true })]),
}, async (folder) => {
  const { code, out } = await taskIn(folder, "content-validate", "rags");
  assertEquals(code, 0, out);
  const [summary, verdict] = out.split("\n\n");
  assertEquals(summary, "Rags 1\n  adds      2  items  rag, tatter\n  replaces  1  items  torch");
  assertMatch(verdict!, /^Sound: .*Classic.*, Rags\.\n$/);
  const roll = await taskIn(folder, "character-roll", "--pack", "rags");
  assertEquals(roll.code, 0, roll.err);
});

testInFolder("a huge file is one problem among the others", {
  ...RAGS,
  "rags/talents.json": "[]",
  "rags/zones.json": "[",
}, async (folder) => {
  await Deno.truncate(join(folder, "rags/talents.json"), 30_000_000);
  const report = z.object({ problems: z.array(z.object({ file: z.string(), message: z.string() })) });
  const { problems } = jsonOf(await taskIn(folder, "content-validate", "rags", "--json"), report, 1);
  assertEquals(problems.map(({ file }) => file), ["rags/talents.json", "rags/zones.json"]);
  assertStringIncludes(problems[0]!.message, "over the limit");
});

testInFolder("a link in the place of content is a problem, and any other is passed over", {
  ...RAGS,
  "elsewhere/zones.json": "[]",
}, async (folder) => {
  for (const link of ["zones.json", "talents", "art", "notes.md", ".#items.json"]) {
    await Deno.symlink(
      join(folder, link.includes(".") ? "elsewhere/zones.json" : "elsewhere"),
      join(folder, "rags", link),
    );
  }
  const { code, out } = await taskIn(folder, "content-validate", "rags");
  assertEquals(code, 1);
  assertEquals(out.match(/^\S+(?= error: This is a link)/gm), ["rags/talents:1:1:", "rags/zones.json:1:1:"]);
  assertStringIncludes(out, "2 problems");
});

testInFolder("--watch reports each change, and outlasts its folder", RAGS, async (folder) => {
  const child = commandIn(folder, ["content-validate", "--watch", "--json", "rags"]).spawn();
  const output = child.stdout.pipeThrough(new TextDecoderStream()).values();
  async function expect(words: string): Promise<void> {
    for (let text = ""; !text.includes(words);) {
      const { value, done } = await output.next();
      assert(!done, `It stopped before "${words}".`);
      text += value;
    }
  }
  const deadline = setTimeout(() => child.kill(), 60_000);
  try {
    await expect('"added":{"items":["rag"]}');
    await Deno.writeTextFile(join(folder, "rags/items.json"), "[1 2]");
    await expect("A comma is missing");
    await Deno.rename(join(folder, "rags"), join(folder, "away"));
    await expect("There is no folder");
    await Deno.writeTextFile(join(folder, "away/items.json"), JSON.stringify(rag("tatter")));
    await Deno.rename(join(folder, "away"), join(folder, "rags"));
    await expect('"added":{"items":["tatter"]}');
  } finally {
    clearTimeout(deadline);
    child.kill();
    await Promise.all([child.status, output.return?.(), child.stderr.cancel()]);
  }
});

testInFolder("standing alone, the validator needs no checkout and may only read", RAGS, async (folder) => {
  const { outputFiles, metafile } = await bundle({
    entryPoints: ["tools/content_validate.ts"],
    define: { "Deno.build.standalone": "true" },
  });
  await esbuild.stop();
  assert(!("core/play/game.ts" in metafile.inputs), "The loader imports all of play, which is slow to load.");
  await Deno.writeFile(join(folder, "validator.js"), outputFiles[0]!.contents);
  const args = ["run", "--allow-read", "--no-prompt", "validator.js", "rags"];
  const run = () => new Deno.Command(Deno.execPath(), { args, cwd: folder, env: { INIT_CWD: ROOT } }).output();
  assertEquals((await run()).code, 0);
  await Deno.writeTextFile(join(folder, "rags/items.json"), "[1 2]");
  const { code, stdout } = await run();
  assertEquals(code, 1);
  assertStringIncludes(new TextDecoder().decode(stdout), "rags/items.json:1:4: error: A comma is missing");
});

Deno.test("compile hands its target to deno compile, which lists the real ones", async () => {
  const { code, err } = await task("compile", "--target", "amiga");
  assertEquals(code, 1);
  assertStringIncludes(err, "x86_64-pc-windows-msvc");
});
