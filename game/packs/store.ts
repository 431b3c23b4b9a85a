/** Installed packs in the browser's IndexedDB, by id. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { inTime } from "../saves/troubles.ts";
import type { Pack } from "./pack.ts";

interface Packs extends DBSchema {
  packs: { key: string; value: Pack };
}

let connection: Promise<IDBPDatabase<Packs>> | undefined;

function database(): Promise<IDBPDatabase<Packs>> {
  return connection ??= openDB<Packs>("theriapolis-packs", 1, {
    upgrade: (db) => void db.createObjectStore("packs", { keyPath: "manifest.id" }),
    terminated: () => connection = undefined,
  });
}

export async function installedPacks(): Promise<Pack[]> {
  return await inTime(database().then((db) => db.getAll("packs")));
}

/** It takes the place of any with its id. */
export async function keepPack(pack: Pack): Promise<void> {
  await (await database()).put("packs", pack);
}

export async function deletePack(id: string): Promise<void> {
  await (await database()).delete("packs", id);
}
