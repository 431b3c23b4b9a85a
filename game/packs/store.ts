/** Installed packs in the browser's IndexedDB, by id. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { inTime, OutOfReach } from "../saves/troubles.ts";
import type { Pack } from "./pack.ts";

interface Packs extends DBSchema {
  packs: { key: string; value: Pack };
}

let connection: Promise<IDBPDatabase<Packs>> | undefined;

function database(): Promise<IDBPDatabase<Packs>> {
  return connection ??= openDB<Packs>("theriapolis-packs", 1, {
    upgrade: (db) => void db.createObjectStore("packs", { keyPath: "manifest.id" }),
    terminated: () => connection = undefined,
  }).catch((error: unknown) => {
    connection = undefined;
    throw error;
  });
}

export async function installedPacks(): Promise<Pack[]> {
  try {
    return await inTime(database().then((db) => db.getAll("packs")));
  } catch (cause) {
    throw new OutOfReach("The installed packs cannot be read, since the browser's storage is out of reach.", { cause });
  }
}

/** It takes the place of any with its id. */
export async function keepPack(pack: Pack): Promise<void> {
  await (await database()).put("packs", pack);
}

export async function deletePack(id: string): Promise<void> {
  await (await database()).delete("packs", id);
}
