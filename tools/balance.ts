import { loadContent } from "../content/mod.ts";
import { DIFFICULTIES } from "../core/rules/challenge.ts";
import { MAX_LEVEL } from "../core/rules/character/levels.ts";
import { capitalised } from "../core/rules/words.ts";
import { listFlag, optionalWholeFlag, packFlag, seedFlag, wholeFlag } from "./cli/flags.ts";
import { table, tint } from "./cli/table.ts";
import { progress, runTask, UsageError } from "./cli/task.ts";
import { COMPANIONS, heatsOf, type Standings, standingsOf, type WinRates } from "./sim/balance.ts";
import { missesAt, points } from "./sim/balance_targets.ts";
import { playInWorkers } from "./sim/heat_pool.ts";

const LEVELS = [1, 5, 10, 20];
const MAX_TRIALS = 100_000;

function summary({ level, classes, mean, empty, loot }: Standings): string {
  const row = (
    [name, rates]: [string, WinRates],
  ) => [name, ...DIFFICULTIES.map((difficulty) => points(rates[difficulty]))];
  const rows = Object.entries({ ...classes, "(mean)": mean, "(empty place)": empty }).map(row);
  const items = Object.entries(loot.items).sort(([, a], [, b]) => b - a).map(([kind, count]) =>
    `${count.toFixed(2)} ${kind}`
  );
  return [
    table([[`Level ${level}, % won`, ...DIFFICULTIES.map(capitalised)], ...rows]),
    `Loot for each fight: ${[`${loot.fangs.toFixed(1)} fangs`, ...items].join(", ")}. ` +
    `${points(loot.emptyHanded)}% of foes leave nothing.`,
  ].join("\n");
}

await runTask({
  name: "balance",
  summary: `Plays each class, beside ${
    COMPANIONS.map((member) => member.class).join(", ")
  }, against ambushes of each difficulty.`,
  flags: {
    level: optionalWholeFlag(`The party's level (default each of ${LEVELS.join(", ")})`, 1, MAX_LEVEL),
    class: listFlag("ID,ID", "Try only these classes, and take the mean over them (default all)"),
    trials: wholeFlag("Fights for each class and difficulty", 200, 1, MAX_TRIALS),
    seed: seedFlag,
    pack: packFlag,
  },
  async run({ level, class: named, trials, seed, pack }) {
    const content = loadContent(pack);
    const unknown = named.find((id) => !content.classes.has(id));
    if (unknown !== undefined) {
      throw new UsageError(`There is no class "${unknown}". There are: ${[...content.classes.keys()].join(", ")}.`);
    }
    const only = named.length > 0 ? named : undefined;
    const allTerms = (level === undefined ? LEVELS : [level]).map((level) => ({ seed, trials, level, only }));
    const heats = allTerms.flatMap((terms) => heatsOf(content, terms));
    const results = await playInWorkers(content, heats, (done) => progress(`${done} of ${heats.length} heats`));
    const levels = allTerms.map((terms) =>
      standingsOf(content, terms, results.filter((_, i) => heats[i]!.level === terms.level))
    );
    const misses = levels.flatMap(missesAt);
    const verdict = misses.length > 0 ? tint("yellow", misses.join("\n")) : tint("green", "Every target is met.");
    // Two standard errors, at a rate of one half.
    const margin = `Over ${trials} trials, chance alone moves a rate by up to ${
      Math.round(100 / Math.sqrt(trials))
    } points.`;
    return {
      json: { seed, trials, levels, misses },
      text: [...levels.map(summary), `${verdict}\n${margin}`].join("\n\n"),
    };
  },
});
