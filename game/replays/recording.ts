/** Reads and writes a `.trpr` file: a line of JSON with the starting save, and then a line for each step. */
import * as z from "zod/mini";
import { readCommand, type Step } from "./steps.ts";

export interface Recording {
  /** The bytes of the `.trps` file that it starts from. */
  readonly save: Uint8Array;
  readonly steps: readonly Step[];
  /** The error that ended play, if one did. */
  readonly fault?: string;
}

/** A recording that cannot be read or written. The message is for the user. */
export class RecordingError extends Error {
  override readonly name = "RecordingError";
}

const FORMAT = "theriapolis recording";
const VERSION = 1;
const MAX_MEGABYTES = 64;
const MAX_STEPS = 1_000_000;
const MAX_STEP_CHARACTERS = 65_536;
const MAX_FAULT_CHARACTERS = 4000;
/** Room for the largest save, in base 64. */
const MAX_FRONT_CHARACTERS = 22 * 1024 * 1024;
/** Few enough to be passed as arguments. */
const BYTES_AT_ONCE = 8192;

const OPENING = `{"format":"${FORMAT}","version":`;
const COMMAND_LINE = /^([\da-f]{8}|threw) (.+)$/s;
const CHECK_LINE = /^check ([\da-f]{16})$/;

const frontSchema = z.object({
  steps: z.int().check(z.gte(0)),
  fault: z.optional(z.string().check(z.maxLength(MAX_FAULT_CHARACTERS))),
  save: z.string(),
});

export function checkRecordingSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1024 * 1024) throw new RecordingError(`A recording cannot be over ${MAX_MEGABYTES} MB.`);
}

function checkStepCount(steps: number): void {
  if (steps > MAX_STEPS) throw new RecordingError(`A recording cannot have over ${MAX_STEPS} steps.`);
}

function checkLength(line: string, number: number, most: number): string {
  if (line.length > most) throw new RecordingError(`Line ${number} of this recording is over ${most} characters.`);
  return line;
}

function toBase64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    text += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_ONCE));
  }
  return btoa(text);
}

function lineOf(step: Step): string {
  if (step.type === "command") return `${step.evidence ?? "threw"} ${step.command}`;
  return step.type === "check" ? `check ${step.hash}` : step.type;
}

function stepOf(line: string): Step {
  if (line === "keep" || line === "back") return { type: line };
  const [, hash] = CHECK_LINE.exec(line) ?? [];
  if (hash) return { type: "check", hash };
  const [, evidence, command = ""] = COMMAND_LINE.exec(line) ?? [];
  readCommand(command);
  return { type: "command", command, ...evidence !== "threw" && { evidence } };
}

/** The bytes of a `.trpr` file. It throws a `RecordingError` rather than write one that could not be read. */
export function encodeRecording({ save, steps, fault }: Recording): Uint8Array<ArrayBuffer> {
  checkStepCount(steps.length);
  const front = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    steps: steps.length,
    fault: fault?.slice(0, MAX_FAULT_CHARACTERS),
    save: toBase64(save),
  });
  const lines = steps.map((step, i) => checkLength(lineOf(step), i + 2, MAX_STEP_CHARACTERS));
  const bytes = new TextEncoder().encode([front, ...lines, ""].join("\n"));
  checkRecordingSize(bytes.length);
  return bytes;
}

function reading<T>(number: number, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof RecordingError) throw cause;
    throw new RecordingError(`This recording is damaged: line ${number} cannot be read.`, { cause });
  }
}

/** Reads a `.trpr` file, or throws a `RecordingError` that says why it cannot. Its save is checked by `replay`. */
export function decodeRecording(bytes: Uint8Array): Recording {
  checkRecordingSize(bytes.length);
  const text = new TextDecoder().decode(bytes).trimEnd();
  if (!text.startsWith(OPENING)) throw new RecordingError("This is not a Theriapolis recording.");
  const version = parseInt(text.slice(OPENING.length, OPENING.length + 9));
  if (version > VERSION) {
    throw new RecordingError(`This recording is from a newer version of the game (format ${version}).`);
  }
  const [first = "", ...lines] = text.split(/\r?\n/, MAX_STEPS + 2);
  checkStepCount(lines.length);
  const front = reading(1, () => frontSchema.parse(JSON.parse(checkLength(first, 1, MAX_FRONT_CHARACTERS))));
  if (lines.length !== front.steps) {
    throw new RecordingError(
      `This recording is damaged: it has ${lines.length} steps, and should have ${front.steps}.`,
    );
  }
  return {
    save: reading(1, () => Uint8Array.from(atob(front.save), (letter) => letter.charCodeAt(0))),
    steps: lines.map((line, i) => reading(i + 2, () => stepOf(checkLength(line, i + 2, MAX_STEP_CHARACTERS)))),
    fault: front.fault,
  };
}
