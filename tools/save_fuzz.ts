import { loadContent, loadGame, SaveError, type Seed } from "../mod.ts";
import { wholeFlag } from "./cli/flags.ts";
import { seedsFlags, seedsOf, summedUp } from "./cli/seeds.ts";
import { InputError, progress, runTask, UsageError, userPath } from "./cli/task.ts";
import { Watchdog } from "./cli/watchdog.ts";
import type { Verdict } from "./forge/trial.ts";
import type { Job } from "./forge/trial_worker.ts";

const { seeds, seed } = seedsFlags(200);

function checkOpens(files: readonly string[]): void {
  const content = loadContent();
  for (const file of files) {
    try {
      loadGame(Deno.readFileSync(file), content);
    } catch (error) {
      throw error instanceof SaveError ? new InputError(`${file}: ${error.message}`) : error;
    }
  }
}

await runTask({
  name: "save-fuzz",
  summary: "Changes saves at random, seals them with a right checksum, and has the monkey play whatever opens.",
  operands: "FILE...",
  flags: { seeds, seed, patience: wholeFlag("Call it a hang when a seed takes so many seconds", 20, 1, 3600) },
  async run({ seeds, seed, patience }, operands) {
    if (operands.length === 0) throw new UsageError("Name at least one .trps file.");
    const files = operands.map(userPath);
    checkOpens(files);
    const script = new URL("./forge/trial_worker.ts", import.meta.url);
    const watchdog = new Watchdog<Job, Verdict & { changes: string }>(script, patience);
    const trials: { seed: Seed; outcome?: Verdict["outcome"]; problems: string[] }[] = [];
    for (const one of seedsOf(seeds, seed)) {
      progress(`Forgery ${trials.length + 1}`);
      const job = { files, seed: one };
      const { outcome, changes, problem = `It had not finished after ${patience} s.` } = await watchdog.run(job) ??
        await watchdog.run({ ...job, isDry: true }) ?? { outcome: "failed" as const, changes: "Loading the saves" };
      trials.push({ seed: one, outcome, problems: outcome === "failed" ? [`${changes}: ${problem}`] : [] });
    }
    watchdog.close();
    const count = (outcome: Verdict["outcome"]) => trials.filter((trial) => trial.outcome === outcome).length;
    const [refused, played, unwritable] = [count("refused"), count("played"), count("unwritable")];
    const ending = `: ${refused} refused, ${played} played, and ${unwritable} that no file can hold.`;
    return summedUp(trials, { refused, played, unwritable }, ending);
  },
});
