import type { Content } from "../../core/play/content.ts";
import { decodeSave } from "../saves/decode.ts";
import type { Recording } from "./recording.ts";
import { type Replayed, rerun } from "./rerun.ts";

/** Plays a recording as far as its first drift. It throws a `SaveError` if the starting save cannot be opened. */
export function replay(recording: Recording, content: Content, onProgress?: (commands: number) => void): Replayed {
  return rerun(decodeSave(recording.save, content).game, recording.steps, onProgress);
}
