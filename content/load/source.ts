/** One file of a pack. Its path is relative to the pack's folder, with forward slashes. */
export interface SourceFile {
  readonly path: string;
  readonly text: string;
  /** Why its text could not be had, as a sentence. */
  readonly unreadable?: string;
}

/** A pack as it was read, before any checking. */
export interface PackSource {
  /** How problems name the pack's folder. */
  readonly folder: string;
  readonly files: readonly SourceFile[];
}

export interface Problem {
  readonly file: string;
  /** From 1. */
  readonly line: number;
  /** From 1. */
  readonly column: number;
  readonly severity: "error" | "warning";
  readonly message: string;
  /** The text of that line, or of a long line the part round the column. */
  readonly excerpt: string;
  /** Where the column falls in the excerpt, from 0. */
  readonly caret: number;
}

export const MAX_PACKS = 64;
/** Of one pack's content files. */
export const MAX_PACK_FILES = 10_000;
export const MAX_PACK_CHARACTERS = 64_000_000;
export const MAX_PACK_ENTRIES = 100_000;
export const MAX_FILE_CHARACTERS = 8_000_000;
/** Without its spacing and comments. */
export const MAX_ENTRY_CHARACTERS = 200_000;
/** The loader stops at this many. */
export const MAX_PROBLEMS = 5000;
export const MAX_NESTING = 64;
