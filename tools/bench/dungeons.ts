/** Benches of the dungeon generator. */
import { Ground } from "../../core/world/ground/ground.ts";
import { loadContent } from "../../mod.ts";
import { worlds } from "./core.ts";
import { type Bench, type Result, result, timed } from "./measure.ts";

/** Every dungeon of two worlds, with its time shared among its floors. */
function floor(): Result[] {
  const content = loadContent();
  const times = worlds(2).flatMap((world) => {
    const ground = new Ground(world, content);
    return world.sites.map(({ id }) => timed(() => ground.dungeonOf(id)) / ground.dungeonOf(id)!.floors.length);
  });
  return [result("floor", times, "ms", 5)];
}

export const DUNGEON_BENCHES: Readonly<Record<string, Bench>> = { floor };
