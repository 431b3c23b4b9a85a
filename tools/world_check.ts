import { loadContent } from "../content/mod.ts";
import type { Seed } from "../core/math/seed.ts";
import { validateWorld } from "../core/world/continent/validate.ts";
import type { GroundContent } from "../core/world/tiles/content.ts";
import { Ground } from "../core/world/ground/ground.ts";
import { unreachableDoors } from "../core/world/town/doors.ts";
import { median } from "./bench/measure.ts";
import { judgeSeeds, seedsFlags, summedUp, type Verdict } from "./cli/seeds.ts";
import { InputError, runTask } from "./cli/task.ts";
import { timedWorld } from "./world/timed_world.ts";

interface Finding extends Verdict {
  /** Absent when no world could be made. */
  readonly ms?: number;
}

function judge(seed: Seed, content: GroundContent): Finding {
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
  flags: seedsFlags(200),
  run({ seeds, seed, pack }) {
    const content = loadContent(pack);
    const verdicts = judgeSeeds(seeds, seed, (seed) => judge(seed, content));
    const times = verdicts.flatMap(({ ms }) => ms ?? []).sort((a, b) => a - b);
    const medianMs = times.length > 0 ? median(times) : undefined;
    const timing = medianMs === undefined
      ? ""
      : ` A world took ${medianMs} ms (median) and at most ${times.at(-1)} ms.`;
    return summedUp(verdicts, { medianMs }, `.${timing}`);
  },
});
