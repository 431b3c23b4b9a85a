/** The part of the game that needs no browser: saving, loading, recording and replaying. */
import type { Content, Game } from "@theriapolis/core";
import { decodeSave, type LoadOptions } from "./saves/decode.ts";
import { encodeSave, packWorld } from "./saves/encode.ts";
import { type Playthrough, snapshotOf } from "./saves/snapshot.ts";

export { Recorder } from "./replays/recorder.ts";
export { decodeRecording, encodeRecording, type Recording, RecordingError } from "./replays/recording.ts";
export { replay } from "./replays/replay.ts";
export type { Drift, Replayed } from "./replays/rerun.ts";
export type { Step } from "./replays/steps.ts";
export type { LoadOptions } from "./saves/decode.ts";
export { SaveError } from "./saves/header.ts";

/** The bytes of a `.trps` file. */
export function saveGame(
  game: Game,
  playthrough: Playthrough = { run: game.world.seed, playSeconds: 0 },
): Uint8Array<ArrayBuffer> {
  return encodeSave(snapshotOf(game, playthrough), packWorld(game.world)).bytes;
}

/** Opens the bytes of a `.trps` file, or throws a `SaveError` that says why it cannot. What no loaded pack defines is set aside, and the log says so. */
export function loadGame(bytes: Uint8Array, content: Content, options?: LoadOptions): Game {
  return decodeSave(bytes, content, options).game;
}
