import { sum } from "../core/math/dice.ts";
import type { Seed } from "../core/mod.ts";
import { wholeFlag } from "./cli/flags.ts";
import { seedsFlags, seedsOf, summedUp } from "./cli/seeds.ts";
import { progress, runTask } from "./cli/task.ts";
import { blankTrial, type Trial } from "./fuzz/trial.ts";

const { seeds, seed } = seedsFlags(20);

/** Trials run in a worker, since only that can be stopped when one hangs. */
let worker: Worker | undefined;

function judge(seed: Seed, seconds: number): Promise<Trial> {
  const busy = worker ??= new Worker(new URL("./fuzz/trial_worker.ts", import.meta.url), { type: "module" });
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      busy.terminate();
      worker = undefined;
      resolve({ ...blankTrial(seed), problems: [`It had not finished after ${seconds} s.`] });
    }, 1000 * seconds);
    busy.onmessage = ({ data }: MessageEvent<Trial>) => {
      clearTimeout(timer);
      resolve(data);
    };
    busy.postMessage(seed);
  });
}

await runTask({
  name: "pack-fuzz",
  summary: "Mutates the shipped packs at random, and has the monkey play whatever the loader accepts.",
  flags: { seeds, seed, patience: wholeFlag("Call it a hang when a seed takes so many seconds", 120, 1, 3600) },
  async run({ seeds, seed, patience }) {
    const [all, trials]: [Seed[], Trial[]] = [seedsOf(seeds, seed), []];
    for (const one of all) {
      progress(`Mutant ${trials.length + 1} of ${all.length}`);
      trials.push(await judge(one, patience));
    }
    worker?.terminate();
    const count = (quality: "isPlayed" | "wasUnfit") => trials.filter((trial) => trial[quality]).length;
    const total = (figure: "loads" | "proposed" | "accepted" | "commands") => sum(trials.map((trial) => trial[figure]));
    const [played, unfit] = [count("isPlayed"), count("wasUnfit")];
    const [loads, proposed, accepted, commands] = [
      total("loads"),
      total("proposed"),
      total("accepted"),
      total("commands"),
    ];
    return summedUp(
      trials,
      { played, unfit, loads, proposed, accepted, commands },
      `. In ${loads} loads, ${accepted} of ${proposed} mutated entries were accepted. ` +
        `Mutants played: ${played}, for ${commands} commands. Mutants that at first allowed no continent: ${unfit}.`,
    );
  },
});
