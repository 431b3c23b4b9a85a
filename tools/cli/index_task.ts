import { switchFlag } from "./flags.ts";
import { runTask } from "./task.ts";

/** A task that writes a module which lists files, for code that may not look in a folder. */
export function runIndexTask(name: string, summary: string, index: URL, lines: () => readonly string[]): Promise<void> {
  return runTask({
    name,
    summary: `${summary} Run it after adding or removing one.`,
    flags: { check: switchFlag("Write nothing, and fail if the index is stale") },
    run({ check }) {
      const source = [...lines(), ""].join("\n");
      if (!check) Deno.writeTextFileSync(index, source);
      const ok = Deno.readTextFileSync(index) === source;
      return { json: { ok }, text: ok ? "The index is fresh." : `Run: deno task ${name}`, failed: !ok };
    },
  });
}
