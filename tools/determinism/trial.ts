/** What each engine is given to do. Nothing here touches the host, so that it runs in a bare shell. */
import { type Content, generateWorld, type Seed, stateHash } from "../../core/mod.ts";
import { decodeRecording, type Drift, loadGame, replay, saveGame } from "../../game/mod.ts";
import { type Parts, survey } from "./survey.ts";

/** Deno's own engine, which runs the source as it is. */
export const OWN_ENGINE = "V8";

/** A seed to generate from, or the text of a recording to play. */
export type Trial = { readonly name: string } & ({ readonly seed: Seed } | { readonly recording: string });

/** By the name of each trial. */
export type Findings = Readonly<Record<string, Parts>>;

/** The part that tells whether a replay kept to its recording, and what it says if so. */
export const COURSE = "course";
export const AS_RECORDED = "as recorded";
/** The parts that hold the hash at a game's end, before a count of its commands, and that after a save and a load. */
export const LAST_STATE = "last state";
export const RELOADED = "saved and loaded";

export function lastHashIn(parts: Parts): string | undefined {
  return parts[LAST_STATE]?.split(" ")[0];
}

function describe(drift: Drift): string {
  if (drift.kind === "state") return `the state drifts after command ${drift.since}, by command ${drift.at}`;
  const command = `command ${drift.at}, ${drift.command},`;
  return drift.kind === "command" ? `${command} drifts` : `${command} throws ${drift.error}`;
}

function played(recording: string, content: Content): Parts {
  const replayed = replay(decodeRecording(new TextEncoder().encode(recording)), content);
  if (replayed.drift) return { [COURSE]: describe(replayed.drift) };
  return {
    [COURSE]: AS_RECORDED,
    [LAST_STATE]: `${replayed.stateHash} after ${replayed.commands} commands`,
    [RELOADED]: stateHash(loadGame(saveGame(replayed.game), content)),
  };
}

export function runTrials(trials: readonly Trial[], content: Content): Findings {
  return Object.fromEntries(trials.map((trial) => [
    trial.name,
    "seed" in trial ? survey(generateWorld(trial.seed, content), content) : played(trial.recording, content),
  ]));
}
