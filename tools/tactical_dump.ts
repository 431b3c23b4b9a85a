import { loadContent } from "../content/mod.ts";
import type { Point } from "../core/math/grid.ts";
import { Ground } from "../core/world/ground/ground.ts";
import { CHUNK_SIZE, WORLD_SPAN } from "../core/world/scale.ts";
import { packFlag, pathFlag, seedFlag, textFlag } from "./cli/flags.ts";
import { table } from "./cli/table.ts";
import { type Flag, runTask, UsageError } from "./cli/task.ts";
import { chunkHash } from "./ground/chunk_hash.ts";
import { chunkPng } from "./ground/chunk_png.ts";
import { timedWorld } from "./world/timed_world.ts";

const LAST_CHUNK = WORLD_SPAN / CHUNK_SIZE - 1;

const chunkText = textFlag("X,Y", `The chunk's column and row, 0 to ${LAST_CHUNK} (default: where the game starts)`);
const chunkFlag: Flag<Point | undefined> = {
  ...chunkText,
  read(given, name) {
    const text = chunkText.read(given, name);
    if (text === undefined) return undefined;
    const [, x, y] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text)?.map(Number) ?? [];
    if (x !== undefined && y !== undefined && Math.max(x, y) <= LAST_CHUNK) return { x, y };
    throw new UsageError(`${name} takes two whole numbers from 0 to ${LAST_CHUNK}, like 64,40, not "${text}".`);
  },
};

await runTask({
  name: "tactical-dump",
  summary: "Generates one chunk of a seed's ground and describes it.",
  flags: { seed: seedFlag, chunk: chunkFlag, png: pathFlag("FILE", "Write a developer's picture"), pack: packFlag },
  run({ seed, chunk: chosen, png, pack }) {
    const content = loadContent(pack);
    const { world } = timedWorld(seed, content);
    const ground = new Ground(world, content);
    const { x, y } = chosen ?? { x: Math.floor(world.start.x / CHUNK_SIZE), y: Math.floor(world.start.y / CHUNK_SIZE) };
    const chunk = ground.chunk(x, y);
    if (png) Deno.writeFileSync(png, chunkPng(ground, chunk));
    const hash = chunkHash(ground, chunk);
    const { dangerZone, spawns, buildings } = chunk;
    const listing = (heads: string[], rows: (string | number)[][]) => rows.length > 0 ? [table([heads, ...rows])] : [];
    return {
      json: { seed, chunk: { x, y }, hash, dangerZone, spawns, buildings },
      text: [
        `Chunk ${x},${y} of seed ${seed}: hash ${hash}, danger zone ${dangerZone}.`,
        ...listing(
          ["Building", "Purpose", "x", "y"],
          buildings.map(({ name, purpose, x, y }) => [name, purpose, x, y]),
        ),
        ...listing(["Spawn", "Group", "x", "y"], spawns.map(({ template, group, x, y }) => [template, group, x, y])),
      ].join("\n\n"),
    };
  },
});
