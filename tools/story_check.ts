import { loadContent } from "../content/mod.ts";
import { isPassed, type Trial, trialsOf } from "./autoplay/matrix.ts";
import type { Summary } from "./autoplay/play.ts";
import { packFlag, textFlag } from "./cli/flags.ts";
import { table } from "./cli/table.ts";
import { progress, runTask, UsageError } from "./cli/task.ts";
import { inWorkers } from "./cli/workers.ts";

const WORKER = new URL("./autoplay/trial_worker.ts", import.meta.url);

await runTask({
  name: "story-check",
  summary: "Plays the story to its end: on 20 seeds, with each person dead, with every check failed, and a month late.",
  flags: { only: textFlag("TEXT", 'Play only the games whose name holds this, such as "kill"'), pack: packFlag },
  async run({ only = "", pack }) {
    const content = loadContent(pack);
    const trials = trialsOf(content).filter(({ name }) => name.includes(only));
    if (trials.length === 0) throw new UsageError(`No game's name holds "${only}".`);
    const onDone = (count: number) => progress(`${count} of ${trials.length} games`);
    const summaries = await inWorkers<Trial, Summary>(WORKER, content, trials, onDone);
    const games = trials.map((trial, index) => {
      const summary = summaries[index]!;
      return { ...trial, ...summary, passed: isPassed(trial, summary) };
    });
    const failures = games.filter(({ passed }) => !passed);
    const rows = games.map((game) => [
      ...[
        game.name,
        game.seed,
        game.origin ?? "",
        game.class ?? "",
        game.outcome === "ending" ? game.ending! : game.outcome,
      ],
      ...[game.level, game.days, game.fights, game.deaths.length, game.commands],
    ]);
    return {
      json: { ok: failures.length === 0, games },
      text: [
        table([
          ["Game", "Seed", "Origin", "Class", "Ending", "Level", "Days", "Fights", "Retries", "Commands"],
          ...rows,
        ]),
        ...failures.map(({ name, next, violations }) =>
          `${name}: ${violations.join(" ") || next || "Another ending."}`
        ),
        `${games.length - failures.length} of ${games.length} reached their ending.`,
      ].join("\n\n"),
      failed: failures.length > 0,
    };
  },
});
