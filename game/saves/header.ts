/** The readable front of a save: enough to list it without opening the rest. */
import type { PackInfo } from "../../core/play/content.ts";

export const SAVE_VERSION = 1;
export const APP_VERSION = "0.1.0";

export interface SaveHeader {
  readonly version: number;
  readonly appVersion: string;
  readonly worldSeed: string;
  readonly stageHashes: Readonly<Record<string, string>>;
  readonly packs: readonly PackInfo[];
  /** Shared by every save of one playthrough. */
  readonly run: string;
  readonly playerName: string;
  /** Such as "Level 2 Wolf-Folk Fangsworn". */
  readonly playerTitle: string;
  /** The tier of the greatest settlement entered: 1 is the capital. */
  readonly playerTier: number;
  readonly place: string;
  readonly inFight: boolean;
  readonly inGameSeconds: number;
  /** An ISO 8601 duration, such as "PT4H13M2S". */
  readonly realPlayTime: string;
  /** An ISO 8601 time. */
  readonly savedAt: string;
  /** Covers every other field here, and the body. */
  readonly checksum: string;
}

/** A save that cannot be opened. The message is for the player. */
export class SaveError extends Error {
  override readonly name = "SaveError";
}

/** Those of some packs that are not among the others, in any version. */
export function lacking(packs: readonly PackInfo[], others: readonly PackInfo[] = []): PackInfo[] {
  return packs.filter(({ id }) => !others.some((other) => other.id === id));
}

/** The most hours that a header can hold. */
const MOST_HOURS = 999_999_999;

/** Whatever it is given, the result can be read, since a wrong clock must not cost a save. */
export function formatPlayTime(played: number): string {
  const seconds = played > 0 ? Math.min(played, MOST_HOURS * 3600) : 0;
  return `PT${Math.floor(seconds / 3600)}H${Math.floor(seconds / 60) % 60}M${Math.floor(seconds) % 60}S`;
}

export function parsePlayTime(duration: string): number {
  const [hours = 0, minutes = 0, seconds = 0] = duration.match(/\d+/g)?.map(Number) ?? [];
  return hours * 3600 + minutes * 60 + seconds;
}

export const MAX_SAVE_BYTES = 16 * 1024 * 1024;
/** What the two parts of the body may unpack to. */
export const MAX_WORLD_BYTES = 8 * 1024 * 1024;
export const MAX_STATE_BYTES = 32 * 1024 * 1024;

export function checkSaveSize(bytes: number): void {
  if (bytes > MAX_SAVE_BYTES) throw new SaveError("This file is over 16 MB, which is too big to be a save.");
}
