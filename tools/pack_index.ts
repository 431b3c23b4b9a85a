import { fromFileUrl } from "@std/path";
import { switchFlag } from "./cli/flags.ts";
import { listContentFiles } from "./cli/read_pack.ts";
import { runTask } from "./cli/task.ts";

const INDEX = new URL("../content/packs/index.ts", import.meta.url);

function indexSource(): string {
  const paths = listContentFiles(fromFileUrl(new URL("base", INDEX)));
  const nameOf = (path: string) => path.replace(/\.json$/, "").replace(/\W/g, "_");
  return [
    "// Written by `deno task pack-index`. Importing the files as text lets tests and the page read them without I/O.",
    'import type { PackSource } from "../load/source.ts";',
    ...paths.map((path) => `import ${nameOf(path)} from "./base/${path}" with { type: "text" };`),
    "",
    "export const BASE_PACK: PackSource = {",
    '  folder: "content/packs/base",',
    "  files: [",
    ...paths.map((path) => `    { path: "${path}", text: ${nameOf(path)} },`),
    "  ],",
    "};",
    "",
  ].join("\n");
}

await runTask({
  name: "pack-index",
  summary: "Lists the base pack's files in content/packs/index.ts. Run it after adding or removing one.",
  flags: { check: switchFlag("Write nothing, and fail if the index is stale") },
  run({ check }) {
    const source = indexSource();
    if (!check) Deno.writeTextFileSync(INDEX, source);
    const ok = Deno.readTextFileSync(INDEX) === source;
    return { json: { ok }, text: ok ? "The pack index is fresh." : "Run: deno task pack-index", failed: !ok };
  },
});
