import { sum } from "../core/math/dice.ts";
import type { Seed } from "../core/mod.ts";
import { wholeFlag } from "./cli/flags.ts";
import { seedsFlags, seedsOf, summedUp } from "./cli/seeds.ts";
import { progress, runTask } from "./cli/task.ts";
import { Watchdog } from "./cli/watchdog.ts";
import { blankTrial, type Trial } from "./fuzz/trial.ts";

const { seeds, seed } = seedsFlags(20);

await runTask({
  name: "pack-fuzz",
  summary: "Mutates the shipped packs at random, and has the monkey play whatever the loader accepts.",
  flags: { seeds, seed, patience: wholeFlag("Call it a hang when a seed takes so many seconds", 120, 1, 3600) },
  async run({ seeds, seed, patience }) {
    const [all, trials]: [Seed[], Trial[]] = [seedsOf(seeds, seed), []];
    const watchdog = new Watchdog<Seed, Trial>(new URL("./fuzz/trial_worker.ts", import.meta.url), patience);
    for (const one of all) {
      progress(`Mutant ${trials.length + 1} of ${all.length}`);
      trials.push(
        await watchdog.run(one) ?? { ...blankTrial(one), problems: [`It had not finished after ${patience} s.`] },
      );
    }
    watchdog.close();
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
