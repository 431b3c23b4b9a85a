import { loadContent } from "../content/mod.ts";
import { sum } from "../core/math/dice.ts";
import type { Seed } from "../core/math/seed.ts";
import type { Content } from "../core/play/content.ts";
import { Ground } from "../core/world/ground/ground.ts";
import { judgeSeeds, seedsFlags, summedUp, type Verdict } from "./cli/seeds.ts";
import { runTask } from "./cli/task.ts";
import { explorersOf } from "./dungeon/explorers.ts";
import { frozenDungeons } from "./dungeon/frozen.ts";
import { faultsOf } from "./dungeon/solver.ts";
import { timedWorld } from "./world/timed_world.ts";

interface Finding extends Verdict {
  readonly dungeons: number;
  readonly floors: number;
}

function judge(seed: Seed, content: Content): Finding {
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
  flags: seedsFlags(100),
  run({ seeds, seed, pack }) {
    const content = loadContent(pack);
    const verdicts = judgeSeeds(seeds, seed, (seed) => judge(seed, content));
    const [dungeons, floors] = [sum(verdicts.map((one) => one.dungeons)), sum(verdicts.map((one) => one.floors))];
    return summedUp(verdicts, { dungeons, floors }, `, with ${dungeons} dungeons of ${floors} floors.`);
  },
});
