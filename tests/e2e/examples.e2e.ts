/** The examples of the public API run with no permissions, and print what their comments say. */
import { assert, assertEquals } from "@std/assert";
import { join } from "@std/path";
import * as api from "../../mod.ts";
import { COMMAND_TYPES } from "../../tools/autoplay/monkey.ts";
import { ROOT } from "./run_task.ts";

const GUIDE = "docs/embedding.md";
const FILES = ["mod.ts", GUIDE];
const PROMISED = /console\.log\(.*\); \/\/ (.+)/g;
const OUTPUT = /^-+ [\w -]*output -+\n([^]*?)\n-+ [\w -]*output end -+$/gm;

Deno.test("the examples in mod.ts and the embedding guide print what they say", async () => {
  const args = ["test", "--doc", "--no-check", "--no-prompt", ...FILES];
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT, env: { NO_COLOR: "1" } })
    .output();
  const [out = "", err = ""] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  assertEquals(code, 0, out + err);

  const promised = FILES.flatMap((file) => [...Deno.readTextFileSync(join(ROOT, file)).matchAll(PROMISED)])
    .map(([, line]) => line);
  const printed = [...out.matchAll(OUTPUT)].flatMap(([, lines = ""]) => lines.split("\n"));
  assert(promised.length > 0);
  assertEquals(printed.toSorted(), promised.toSorted());
});

Deno.test("the embedding guide names every export, and has a row for each command and for nothing else", () => {
  const [functions = "", commands = ""] = Deno.readTextFileSync(join(ROOT, GUIDE)).split("## Commands");
  const named = new Set(functions.match(/(?<=`)\w+|\w+(?=\()/g));
  assertEquals(Object.keys(api).filter((name) => !named.has(name)), []);

  const [_heading, ...rows] = commands.match(/^\| `[^|]+/gm) ?? [];
  assertEquals(rows.join().match(/\w+/g)?.sort(), COMMAND_TYPES.toSorted());
});
