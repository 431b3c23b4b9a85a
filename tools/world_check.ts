import { loadContent } from "../content/mod.ts";
import { parseSeed, type Seed } from "../core/math/seed.ts";
import { validateWorld } from "../core/world/continent/validate.ts";
import type { GroundContent } from "../core/world/ground/content.ts";
import { Ground } from "../core/world/ground/ground.ts";
import { unreachableDoors } from "../core/world/town/doors.ts";
import { median } from "./bench/measure.ts";
import { packFlag, textFlag, wholeFlag } from "./cli/flags.ts";
import { tint } from "./cli/table.ts";
import { InputError, progress, runTask } from "./cli/task.ts";
import { timedWorld } from "./world/timed_world.ts";

interface Verdict {
  readonly seed: Seed;
  /** Absent when no world could be made. */
  readonly ms?: number;
  readonly problems: readonly string[];
}

function judge(seed: Seed, content: GroundContent): Verdict {
  try {
    const { world, ms } = timedWorld(seed, content);
    const capital = world.settlements[0]!;
    const doors = unreachableDoors(new Ground(world, content), capital, world.start)
      .map(({ x, y }) => `The door at (${x}, ${y}) in ${capital.name} cannot be walked to from the start.`);
    return { seed, ms, problems: [...validateWorld(world, content), ...doors] };
  } catch (error) {
    if (error instanceof InputError) return { seed, problems: error.message.split("\n") };
    throw error;
  }
}

await runTask({
  name: "world-check",
  summary: "Generates many continents and checks their roads, rivers and counts, and the doors of the starting town.",
  flags: {
    seeds: wholeFlag("Check the seeds from 1 to N", 200, 1, 1_000_000),
    seed: textFlag("S", "Check this one seed instead"),
    pack: packFlag,
  },
  run({ seeds, seed, pack }) {
    const content = loadContent(pack);
    const names = seed === undefined ? Array.from({ length: seeds }, (_, i) => String(i + 1)) : [seed];
    const verdicts = names.map((name, done) => {
      progress(`Checking ${done + 1} of ${names.length}`);
      return judge(parseSeed(name), content);
    });
    const failures = verdicts.filter(({ problems }) => problems.length > 0);
    const times = verdicts.flatMap(({ ms }) => ms ?? []).sort((a, b) => a - b);
    const medianMs = times.length > 0 ? median(times) : undefined;
    const summary = `${names.length - failures.length} of ${names.length} sound.` +
      (medianMs === undefined ? "" : ` A world took ${medianMs} ms (median) and at most ${times.at(-1)} ms.`);
    return {
      json: { ok: failures.length === 0, seeds: names.length, medianMs, failures },
      text: [
        ...failures.flatMap(({ seed, problems }) => problems.map((problem) => `${seed}: ${problem}`)),
        tint(failures.length === 0 ? "green" : "red", summary),
      ].join("\n"),
      failed: failures.length > 0,
    };
  },
});
