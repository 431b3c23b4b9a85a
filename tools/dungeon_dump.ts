import { loadContent } from "../content/mod.ts";
import { Ground } from "../core/world/ground/ground.ts";
import { packFlag, seedFlag, textFlag } from "./cli/flags.ts";
import { InputError, runTask } from "./cli/task.ts";
import { frozenDungeons } from "./dungeon/frozen.ts";
import { LEGEND, rowsOf } from "./dungeon/rows.ts";
import { timedWorld } from "./world/timed_world.ts";

await runTask({
  name: "dungeon-dump",
  summary: "Draws the floors of a seed's dungeons and cellars in text.",
  flags: {
    seed: seedFlag,
    site: textFlag("ID", "Only the dungeon under this site or settlement, as world-dump lists them (default all)"),
    pack: packFlag,
  },
  run({ seed, site, pack }) {
    const content = loadContent(pack);
    const ground = new Ground(timedWorld(seed, content).world, content);
    const found = frozenDungeons(ground, site === undefined ? undefined : [site]);
    if (site !== undefined && found.length === 0) {
      throw new InputError(
        `Seed ${seed} has no dungeon under "${site}". Try one such as ${ground.world.sites[0]?.id}.`,
      );
    }
    const dungeons = found.map((dungeon) => {
      const { id, kind, name, mouth, dangerZone, suitedLevel } = dungeon;
      const floors = dungeon.floors.map((floor) => ({
        level: floor.level,
        rooms: floor.rooms.flatMap(({ name }) => name ?? []),
        foes: floor.spawns.map(({ template }) => template),
        rows: rowsOf(ground, dungeon, floor),
      }));
      return { id, kind, name, mouth, dangerZone, suitedLevel, floors };
    });
    const pages = dungeons.flatMap(({ id, name, suitedLevel, floors }) =>
      floors.map(({ level, rooms, rows }) =>
        [`${name} (${id}, for level ${suitedLevel}), floor ${level} of ${floors.length}`, rooms.join(", "), ...rows]
          .filter((line) => line !== "").join("\n")
      )
    );
    return { json: { dungeons }, text: [...pages, LEGEND].join("\n\n") };
  },
});
