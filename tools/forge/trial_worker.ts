import { type Game, loadContent, loadGame, type Seed } from "../../mod.ts";
import { forge, judge } from "./trial.ts";

declare const self: Pick<Worker, "onmessage" | "postMessage">;

export interface Job {
  readonly files: readonly string[];
  readonly seed: Seed;
  /** Only says what the seed changes. */
  readonly isDry?: boolean;
}

const content = loadContent();
let games: Game[] | undefined;

self.onmessage = ({ data: { files, seed, isDry } }: MessageEvent<Job>) => {
  games ??= files.map((file) => loadGame(Deno.readFileSync(file), content));
  const forgery = forge(games, seed);
  const changes = `${files[games.indexOf(forgery.from)]}, with ${forgery.edits.join(" and ")}`;
  self.postMessage({ changes, ...isDry ? { outcome: "failed" } : judge(forgery, seed) });
};
