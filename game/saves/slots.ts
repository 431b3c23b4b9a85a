/** The places that saves are kept in, and what is asked of whatever keeps them. */
import type { SaveFile } from "./encode.ts";
import type { SaveHeader } from "./header.ts";

export const MANUAL_SLOTS = 10;

const KIND_NAMES = {
  auto: "Autosave",
  previous: "Previous autosave",
  fight: "Start of last fight",
  midfight: "Fight in progress",
  kept: "Autosave before loading",
  recovered: "Recovered save",
} as const;

/** A numbered slot, or one of a playthrough's automatic saves: a kind, then the id of the run. */
export type Slot = `slot ${number}` | `${keyof typeof KIND_NAMES} ${string}`;

export function slotName(slot: Slot): string {
  const [, name] = Object.entries(KIND_NAMES).find(([kind]) => slot.startsWith(`${kind} `)) ?? [];
  return name ?? `Slot ${slot.slice("slot ".length)}`;
}

/** What is kept beside a save, and is no part of its file. */
export interface Label {
  /** One that the player gave. */
  readonly name?: string;
  /** The bytes of an image file. */
  readonly thumbnail?: Uint8Array<ArrayBuffer>;
}

export interface Listing extends Label {
  readonly slot: Slot;
  readonly header: SaveHeader;
  /** Whether it will be lost when the page closes. */
  readonly inMemory?: boolean;
}

export interface Stored extends Listing, SaveFile {}

/** 0 if its header, which may be damaged or another version's, does not say. */
export function timeOf({ header }: Pick<Listing, "header">): number {
  return Date.parse(header?.savedAt) || 0;
}

export function newestFirst(listings: readonly Listing[]): Listing[] {
  return listings.toSorted((a, b) => timeOf(b) - timeOf(a));
}

export function isManual(slot: Slot): boolean {
  return slot.startsWith("slot ");
}

export function newRun(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("");
}

/** The right to save to a run. Its revision is the number of times that the run has been taken up from a save. */
export interface Claim {
  readonly run: string;
  readonly revision: number;
}

export interface Change {
  /** If the run has a later revision, the change is refused with `RunTaken`. */
  readonly claim?: Claim;
  readonly saves: readonly Stored[];
  readonly removes?: readonly Slot[];
}

/** Changes take effect in the order that they are asked for, each wholly or not at all. */
export interface SaveStore {
  /** Newest first. It may leave out what is out of reach, but rejects if that could be the latest play of `neededRun`. */
  list(neededRun?: string): Promise<Listing[]>;
  read(slot: Slot): Promise<Uint8Array<ArrayBuffer>>;
  /** Ends every earlier claim to the run. */
  claim(run: string): Promise<Claim>;
  /** Resolves to where the saves now are. */
  write(change: Change): Promise<"disk" | "memory">;
  /** With no name, the save goes back to its automatic one. */
  rename(slot: Slot, name: string | undefined): Promise<void>;
  move(from: Slot, to: Slot): Promise<void>;
  remove(slot: Slot): Promise<void>;
}
