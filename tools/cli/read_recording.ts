import { decodeRecording, type Recording, RecordingError, SaveError } from "../../game/mod.ts";
import { checkRecordingSize } from "../../game/replays/recording.ts";
import { readNamedFile } from "./read_file.ts";
import { printable } from "./table.ts";
import { InputError } from "./task.ts";

/** Reads the recording that the user named. */
export function readRecording(file: string): Recording {
  return decodeRecording(readNamedFile(file, checkRecordingSize));
}

/** Does some work, and reports a recording that cannot be read or started as the input's fault. */
export async function refusingBadRecordings<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof RecordingError) throw new InputError(error.message);
    if (error instanceof SaveError) throw new InputError(`Its starting save is refused. ${printable(error.message)}`);
    throw error;
  }
}
