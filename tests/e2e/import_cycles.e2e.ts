/** Imports of values, as the bundler sees them. Types may refer to each other freely. */
import { assertEquals } from "@std/assert";
import * as esbuild from "esbuild";
import { bundle } from "../../tools/build/bundle.ts";

type Edge = readonly [from: string, to: string];

function within(folder: string, names: string): string[] {
  return names.trim().split(/\s+/).map((name) => `${folder}/${name}`);
}

/** Where the game itself is recursive. */
const MODULE_CYCLES = [
  // An outcome begins a quest, brings a companion or ends the story, and each has outcomes.
  within("core/play", "companions/joining quests/owing quests/progress scenes/endings story/outcomes"),
  // A role may be one of another quest, which may have yet to be filled.
  within("core/play/quests", "casting/cast terms"),
  // An effect attacks, hurts, moves or afflicts, which triggers effects. Their odds and wording follow suit.
  within(
    "core/rules",
    `combat/attack combat/attack_forecast combat/attack_odds combat/damage combat/dying combat/forced_movement
    combat/initiative combat/morale combat/summons combat/zones conditions/concentration conditions/lifecycle
    effects/casting effects/describe effects/handlers/conditions effects/handlers/field effects/handlers/gates
    effects/handlers/health effects/handlers/motion effects/triggers`,
  ),
];

const FOLDER_CYCLES = [within("core/rules", "combat conditions effects items powers")];

/** Each largest set whose members all lead to one another, in order. */
function cyclesIn(edges: readonly Edge[]): string[][] {
  const leaving = Map.groupBy(edges, ([from]) => from);
  const reach = new Map(
    [...leaving.keys()].sort().map((start) => {
      const reached = new Set([start]);
      for (const node of reached) for (const [, to] of leaving.get(node) ?? []) reached.add(to);
      return [start, reached];
    }),
  );
  return [...reach].flatMap(([start, reached]) => {
    const cycle = [...reached].filter((node) => reach.get(node)?.has(start)).sort();
    return cycle.length > 1 && cycle[0] === start ? [cycle] : [];
  });
}

/** The sibling folders that an import runs between, if there are two. */
function foldersOf(edge: Edge): Edge[] {
  const [from = [], to = []] = edge.map((path) => path.split("/").slice(0, -1));
  const fork = from.findIndex((name, depth) => name !== to[depth]);
  return fork < 0 || fork >= to.length ? [] : [[from.slice(0, fork + 1).join("/"), to.slice(0, fork + 1).join("/")]];
}

Deno.test("core and content have no import cycle but those that are listed", async () => {
  const { metafile } = await bundle({
    entryPoints: ["core/mod.ts", "content/mod.ts"],
    outdir: "unwritten",
    packages: "external",
    external: ["*.json"],
  });
  await esbuild.stop();
  const nameOf = (path: string) => path.replace(/\.ts$/, "");
  const edges = Object.entries(metafile.inputs).flatMap(([from, { imports }]) =>
    imports.filter(({ external }) => !external).map(({ path }): Edge => [nameOf(from), nameOf(path)])
  );
  assertEquals(cyclesIn(edges), MODULE_CYCLES);

  // The parts of play are peers: the law reads scent, and scent the law. Only their modules are held to an order.
  const betweenFolders = edges.flatMap(foldersOf).filter(([from]) => !/^core\/play\/\w+$/.test(from));
  assertEquals(cyclesIn(betweenFolders), FOLDER_CYCLES);
});
