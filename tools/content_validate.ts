import { switchFlag } from "./cli/flags.ts";
import { readPack } from "./cli/read_pack.ts";
import { tint } from "./cli/table.ts";
import { type Flag, type Report, runTask, UsageError, userPath } from "./cli/task.ts";
import { changesIn } from "./cli/watch.ts";
import { reportOn } from "./validator/report.ts";

const foldersFlag: Flag<readonly string[]> = { help: "The same as naming DIR", value: "DIR", read: (given) => given };

/** A folder that goes missing under the watch may come back. */
function reread(folders: readonly string[]): ReturnType<typeof readPack>[] | string {
  try {
    return folders.map(readPack);
  } catch (error) {
    if (error instanceof UsageError) return error.message;
    throw error;
  }
}

/** A report at once, and another whenever the packs' content is different. */
async function* watch(folders: readonly string[]): AsyncGenerator<Report> {
  if (folders.length === 0) throw new UsageError("--watch needs a folder to watch.");
  // A name that is wrong from the start is a wrong call.
  folders.forEach(readPack);
  let last = "";
  for await (const _ of changesIn(folders.map(userPath))) {
    const packs = reread(folders);
    const seen = JSON.stringify(packs);
    if (seen === last) continue;
    last = seen;
    const report = typeof packs === "string"
      ? { json: { ok: false, error: packs }, text: packs }
      : await reportOn(packs);
    const footer = `Checked at ${new Date().toTimeString().slice(0, 8)}. Watching for changes; Ctrl+C stops.`;
    yield { ...report, text: `${report.text}\n${tint("grey", footer)}\n` };
  }
}

await runTask({
  name: "content-validate",
  summary: "Checks packs with the game's own loader. With no folder, checks the shipped packs.",
  operands: "[DIR...]",
  flags: { pack: foldersFlag, watch: switchFlag("Check again whenever a file changes") },
  run(options, operands) {
    const folders = [...options.pack, ...operands];
    return options.watch ? watch(folders) : reportOn(folders.map(readPack));
  },
});
