/** The budgets for saves, through `mod.ts`. */
import { snapshotOf } from "../../game/saves/snapshot.ts";
import { loadContent, loadGame, newGame, saveGame } from "../../mod.ts";
import { worlds } from "./core.ts";
import { longGames, SAVE_BUDGETS } from "./long_games.ts";
import { type Bench, type Result, result, timed } from "./measure.ts";

const SAMPLES = 15;

function sampled(measure: () => number): number[] {
  return Array.from({ length: SAMPLES }, measure);
}

function save(): Result[] {
  const content = loadContent();
  const other = saveGame(newGame(content, worlds(1)[0]!, { name: "Grev", species: "wolf", class: "fangsworn" }));
  return longGames().flatMap(({ suffix, scale, file }) => {
    const reads = sampled(() => {
      // A map that was read last is not unpacked again.
      loadGame(other, content);
      return timed(() => loadGame(file, content));
    });
    const game = loadGame(file, content);
    const snapshots = sampled(() => timed(() => snapshotOf(game, { run: "", playSeconds: 0 })));
    return [
      result(`save${suffix}/size`, [file.length / 1000], "KB", scale * SAVE_BUDGETS.size),
      result(`save${suffix}/snapshot`, snapshots, "ms", scale * SAVE_BUDGETS.block),
      result(`save${suffix}/write`, sampled(() => timed(() => saveGame(game))), "ms", scale * SAVE_BUDGETS.write),
      result(`save${suffix}/read`, reads, "ms", scale * SAVE_BUDGETS.read),
    ];
  });
}

export const SAVE_BENCHES: Readonly<Record<string, Bench>> = { save };
