/** The places that saves are kept in, and what is asked of whatever keeps them. */
import type { SaveFile } from "./encode.ts";
import type { SaveHeader } from "./header.ts";

export const MANUAL_SLOTS = 10;

const KIND_NAMES = {
  auto: "Autosave",
  fight: "Start of last fight",
  midfight: "Fight in progress",
  kept: "Autosave before loading",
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
}

/** Changes take effect in the order that they are asked for, each wholly or not at all. */
export interface SaveStore {
  /** Newest first. */
  list(): Promise<Listing[]>;
  read(slot: Slot): Promise<Uint8Array<ArrayBuffer>>;
  write(slot: Slot, file: SaveFile, label?: Label): Promise<void>;
  /** With no name, the save goes back to its automatic one. */
  rename(slot: Slot, name: string | undefined): Promise<void>;
  move(from: Slot, to: Slot): Promise<void>;
  remove(slot: Slot): Promise<void>;
}
