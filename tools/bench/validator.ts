/** The validator, timed as a whole process. */
import { dirname, join } from "@std/path";
import type { SourceFile } from "../../content/mod.ts";
import { ROOT } from "../build/bundle.ts";
import { type Bench, median, result, timed } from "./measure.ts";
import { tenfoldFiles } from "./tenfold.ts";

const BUDGET_MS = 300;

function timeRuns(runs: number, expectedCode: number, ...folders: string[]): number[] {
  const args = ["run", "--allow-read", "--allow-env=INIT_CWD", "tools/content_validate.ts", ...folders];
  return Array.from({ length: runs }, () =>
    timed(() => {
      const { code, stdout } = new Deno.Command(Deno.execPath(), { args, cwd: ROOT, stderr: "inherit" }).outputSync();
      if (code !== expectedCode) throw new Error(`The validator exited ${code}:\n${new TextDecoder().decode(stdout)}`);
    }));
}

function timePack(files: readonly SourceFile[], expectedCode: number): number[] {
  const folder = Deno.makeTempDirSync();
  try {
    for (const { path, text } of files) {
      Deno.mkdirSync(dirname(join(folder, path)), { recursive: true });
      Deno.writeTextFileSync(join(folder, path), text);
    }
    return timeRuns(3, expectedCode, folder);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

export const VALIDATOR_BENCHES: Readonly<Record<string, Bench>> = {
  validate() {
    const shipped = timeRuns(7, 0);
    const inProportion = 10 * Math.min(BUDGET_MS, median(shipped));
    return [
      result("validate", shipped, "ms", BUDGET_MS),
      result("validate/tenfold", timePack(tenfoldFiles(false), 0), "ms", inProportion),
      result("validate/tenfold-misspelt", timePack(tenfoldFiles(true), 1), "ms", inProportion),
    ];
  },
};
