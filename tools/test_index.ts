import { fromFileUrl } from "@std/path";
import { runIndexTask } from "./cli/index_task.ts";
import { listFiles } from "./cli/read_pack.ts";

const INDEX = new URL("../tests/index.ts", import.meta.url);
/** The names that Deno itself takes for tests. */
const TEST_FILE = /[/_.]test\.[mc]?[jt]sx?$/;

function indexLines(): string[] {
  const paths = listFiles(fromFileUrl(new URL(".", INDEX))).map((path) => `./${path}`);
  return [
    "// Written by `deno task test-index`. As one module, the tests load the game and generate each world only once.",
    ...paths.filter((path) => TEST_FILE.test(path)).map((path) => `import "${path}";`),
  ];
}

await runIndexTask("test-index", "Lists the test files in tests/index.ts, which `deno test` runs.", INDEX, indexLines);
