import { loadContent } from "../content/mod.ts";
import { shortfallsOf, type Trial, trialsOf } from "./autoplay/matrix.ts";
import type { Summary } from "./autoplay/play.ts";
import { packFlag, textFlag, wholeFlag } from "./cli/flags.ts";
import { table } from "./cli/table.ts";
import { progress, runTask, UsageError } from "./cli/task.ts";
import { inWorkers } from "./cli/workers.ts";

const WORKER = new URL("./autoplay/trial_worker.ts", import.meta.url);

await runTask({
  name: "story-check",
  summary:
    "Plays the story to its end: on 20 seeds, with each person dead, after a murder, with every check failed, and a month late.",
  flags: {
    only: textFlag("TEXT", 'Play only the games whose name holds this, such as "kill"'),
    from: wholeFlag("The first game's seed", 1, 1, 1_000_000),
    pack: packFlag,
  },
  async run({ only = "", from, pack }) {
    const content = loadContent(pack);
    const trials = trialsOf(content, from).filter(({ name }) => name.includes(only));
    if (trials.length === 0) throw new UsageError(`No game's name holds "${only}".`);
    const onDone = (count: number) => progress(`${count} of ${trials.length} games`);
    const summaries = await inWorkers<Trial, Summary>(WORKER, content, trials, onDone);
    const games = trials.map((trial, index) => {
      const summary = summaries[index]!;
      return { ...trial, ...summary, shortfalls: shortfallsOf(content, trial.ending, summary) };
    });
    const failures = games.filter(({ shortfalls }) => shortfalls.length > 0);
    const rows = games.map((game) => [
      ...[
        game.name,
        game.seed,
        game.origin ?? "",
        game.class ?? "",
        game.outcome === "ending" ? game.ending! : game.outcome,
      ],
      ...[game.level, game.days, game.fights, game.retries, game.deaths.length, game.commands],
    ]);
    return {
      json: { ok: failures.length === 0, games },
      text: [
        table([
          ["Game", "Seed", "Origin", "Class", "Ending", "Level", "Days", "Fights", "Retries", "Deaths", "Commands"],
          ...rows,
        ]),
        ...failures.map(({ name, shortfalls }) => `${name}: ${shortfalls.join(" ")}`),
        `${games.length - failures.length} of ${games.length} reached their ending at the story's pace.`,
      ].join("\n\n"),
      failed: failures.length > 0,
    };
  },
});
