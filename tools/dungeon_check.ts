import { loadContent } from "../content/mod.ts";
import { sum } from "../core/math/dice.ts";
import { parseSeed, type Seed } from "../core/math/seed.ts";
import type { Content } from "../core/play/content.ts";
import { Ground } from "../core/world/ground/ground.ts";
import { packFlag, textFlag, wholeFlag } from "./cli/flags.ts";
import { tint } from "./cli/table.ts";
import { progress, runTask } from "./cli/task.ts";
import { explorersOf } from "./dungeon/explorers.ts";
import { frozenDungeons } from "./dungeon/frozen.ts";
import { faultsOf } from "./dungeon/solver.ts";
import { timedWorld } from "./world/timed_world.ts";

interface Verdict {
  readonly seed: Seed;
  readonly dungeons: number;
  readonly floors: number;
  readonly problems: readonly string[];
}

function judge(seed: Seed, content: Content): Verdict {
  const ground = new Ground(timedWorld(seed, content).world, content);
  const dungeons = frozenDungeons(ground);
  const explorers = explorersOf(content, ground);
  const bare = ground.world.sites.filter(({ id }) => !ground.dungeonOf(id)).map(({ id }) => `${id}: it has no dungeon`);
  const faults = new Set(dungeons.flatMap((dungeon) => explorers.flatMap((explorer) => faultsOf(explorer, dungeon))));
  const floors = sum(dungeons.map(({ floors }) => floors.length));
  return { seed, dungeons: dungeons.length, floors, problems: [...bare, ...faults] };
}

await runTask({
  name: "dungeon-check",
  summary:
    "Walks every dungeon and cellar of many seeds, with a small hero and a large one, opening the locks in every order.",
  flags: {
    seeds: wholeFlag("Check the seeds from 1 to N", 100, 1, 1_000_000),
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
    const [dungeons, floors] = [sum(verdicts.map((one) => one.dungeons)), sum(verdicts.map((one) => one.floors))];
    const summary = `${
      names.length - failures.length
    } of ${names.length} sound, with ${dungeons} dungeons of ${floors} floors.`;
    return {
      json: { ok: failures.length === 0, seeds: names.length, dungeons, floors, failures },
      text: [
        ...failures.flatMap(({ seed, problems }) => problems.map((problem) => `${seed}: ${problem}`)),
        tint(failures.length === 0 ? "green" : "red", summary),
      ].join("\n"),
      failed: failures.length > 0,
    };
  },
});
