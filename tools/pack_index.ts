import { fromFileUrl } from "@std/path";
import { runIndexTask } from "./cli/index_task.ts";
import { listContentFiles } from "./cli/read_pack.ts";

const INDEX = new URL("../content/packs/index.ts", import.meta.url);

function indexLines(): string[] {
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
  ];
}

await runIndexTask("pack-index", "Lists the base pack's files in content/packs/index.ts.", INDEX, indexLines);
