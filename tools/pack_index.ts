import { fromFileUrl } from "@std/path";
import { runIndexTask } from "./cli/index_task.ts";
import { listContentFiles } from "./cli/read_pack.ts";

const INDEX = new URL("../content/packs/index.ts", import.meta.url);
const SHIPPED = ["base", "classic"];

function linesFor(pack: string): string[] {
  const paths = listContentFiles(fromFileUrl(new URL(pack, INDEX)));
  const nameOf = (path: string) => `${pack}/${path}`.replace(/\.json$/, "").replace(/\W/g, "_");
  return [
    "",
    ...paths.map((path) => `import ${nameOf(path)} from "./${pack}/${path}" with { type: "text" };`),
    "",
    `export const ${pack.toUpperCase()}_PACK: PackSource = {`,
    `  folder: "content/packs/${pack}",`,
    "  files: [",
    ...paths.map((path) => `    { path: "${path}", text: ${nameOf(path)} },`),
    "  ],",
    "};",
  ];
}

await runIndexTask("pack-index", "Lists the shipped packs' files in content/packs/index.ts.", INDEX, () => [
  "// Written by `deno task pack-index`. Importing the files as text lets tests and tasks read them without I/O.",
  'import type { PackSource } from "../load/source.ts";',
  ...SHIPPED.flatMap(linesFor),
]);
