/** Saves in the browser's IndexedDB. Headers are kept apart from files, so listing reads no bodies. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { SaveFile } from "./encode.ts";
import { SaveError } from "./header.ts";
import type { Label, Listing, SaveStore, Slot } from "./slots.ts";

interface Saves extends DBSchema {
  headers: { key: Slot; value: Listing };
  files: { key: Slot; value: Uint8Array<ArrayBuffer> };
}

let connection: Promise<IDBPDatabase<Saves>> | undefined;

function database(): Promise<IDBPDatabase<Saves>> {
  return connection ??= openDB<Saves>("theriapolis", 1, {
    upgrade(db) {
      db.createObjectStore("headers", { keyPath: "slot" });
      db.createObjectStore("files");
    },
    terminated: () => connection = undefined,
  });
}

/** Newest first. */
export async function listSaves(): Promise<Listing[]> {
  const listings = await (await database()).getAll("headers");
  return listings.sort((a, b) => Date.parse(b.header.savedAt) - Date.parse(a.header.savedAt));
}

export async function readSave(slot: Slot): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await (await database()).get("files", slot);
  if (!bytes) throw new SaveError("That save is no longer there.");
  return bytes;
}

/** Resolves only once the disk has the save. If it fails, the slot holds what it held before. */
async function writeSave(slot: Slot, { header, bytes }: SaveFile, label?: Label): Promise<void> {
  const write = (await database()).transaction(["headers", "files"], "readwrite", { durability: "strict" });
  const puts = [
    write.objectStore("files").put(bytes, slot),
    write.objectStore("headers").put({ ...label, slot, header }),
  ];
  // Left to itself, a transaction commits only when the page has heard back, which a closing page never does.
  write.commit();
  await Promise.all([...puts, write.done]);
}

async function moveSave(from: Slot, to: Slot): Promise<void> {
  const write = (await database()).transaction(["headers", "files"], "readwrite", { durability: "strict" });
  const [files, headers] = [write.objectStore("files"), write.objectStore("headers")];
  async function move(): Promise<void> {
    const [bytes, listing] = await Promise.all([files.get(from), headers.get(from)]);
    if (!bytes || !listing) return;
    await Promise.all([
      files.delete(from),
      headers.delete(from),
      files.put(bytes, to),
      headers.put({ ...listing, slot: to }),
    ]);
  }
  await Promise.all([move(), write.done]);
}

export async function deleteSave(slot: Slot): Promise<void> {
  const write = (await database()).transaction(["headers", "files"], "readwrite");
  await Promise.all([write.objectStore("files").delete(slot), write.objectStore("headers").delete(slot), write.done]);
}

async function renameSave(slot: Slot, name: string | undefined): Promise<void> {
  const write = (await database()).transaction("headers", "readwrite", { durability: "strict" });
  const listing = await write.store.get(slot);
  await Promise.all([listing && write.store.put({ ...listing, name }), write.done]);
}

export const saves: SaveStore = {
  list: listSaves,
  read: readSave,
  write: writeSave,
  rename: renameSave,
  move: moveSave,
  remove: deleteSave,
};
