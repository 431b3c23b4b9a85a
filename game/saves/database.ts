/** Saves in the browser's IndexedDB. Headers are kept apart from files, so listing reads no bodies. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { SaveError } from "./header.ts";
import { type Change, type Claim, type Listing, newestFirst, type SaveStore, type Slot } from "./slots.ts";
import { inTime, OutOfReach, RunTaken, StorageFull } from "./troubles.ts";

interface Schema extends DBSchema {
  headers: { key: Slot; value: Listing };
  files: { key: Slot; value: Uint8Array<ArrayBuffer> };
  revisions: { key: [run: string, revision: number]; value: true };
}

type Connection = IDBPDatabase<Schema>;
type Writing = IDBPTransaction<Schema, typeof TABLES, "readwrite">;

const TABLES = ["headers", "files", "revisions"] as const;

/**
 * Fails the transaction if the run has a later revision. Adding a key that is there does so with no word from the page,
 * as reading it would not.
 */
async function checkRevision(writing: Writing, { run, revision }: Claim): Promise<void> {
  const revisions = writing.objectStore("revisions");
  await Promise.all([revisions.add(true, [run, revision + 1]), revisions.delete([run, revision + 1])]);
}

function abandon(writing: Writing): void {
  try {
    writing.abort();
  } catch {
    // A request that failed has ended the transaction already. One that was never made has not.
  }
}

function nameOf(error: unknown): string {
  return error instanceof Error ? error.name : "unknown";
}

function troubleFrom(error: unknown): Error {
  if (error instanceof OutOfReach) return error;
  const name = nameOf(error);
  if (name === "QuotaExceededError") return new StorageFull("the browser's storage is full.");
  if (name === "ConstraintError") return new RunTaken("another tab has taken it up.");
  return new OutOfReach(`The browser's storage cannot be used (${name}).`);
}

export class Database implements SaveStore {
  #connection: Promise<Connection> | undefined;

  /** `onLate` is told of a connection that opened after it was given up on. */
  constructor(readonly onLate: () => void) {}

  async list(): Promise<Listing[]> {
    return newestFirst(await this.#use((db) => db.getAll("headers")));
  }

  async read(slot: Slot): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = await this.#use((db) => db.get("files", slot));
    if (!bytes) throw new SaveError("That save is no longer there.");
    return bytes;
  }

  claim(run: string): Promise<Claim> {
    return this.#transact(async (writing) => {
      const revisions = writing.objectStore("revisions");
      const revision = await revisions.count(IDBKeyRange.bound([run, 0], [run, Infinity])) + 1;
      await revisions.add(true, [run, revision]);
      return { run, revision };
    });
  }

  async write({ claim, saves, removes = [] }: Change): Promise<"disk"> {
    await this.#transact((writing) => {
      const [files, headers] = [writing.objectStore("files"), writing.objectStore("headers")];
      const requests: Promise<unknown>[] = [];
      function ask(request: Promise<unknown>): void {
        requests.push(request);
        // If a later one cannot even be made, this one is aborted with nobody waiting for it.
        request.catch(() => {});
      }
      if (claim) ask(checkRevision(writing, claim));
      for (const { bytes, ...listing } of saves) {
        ask(files.put(bytes, listing.slot));
        ask(headers.put(listing));
      }
      for (const slot of removes) {
        ask(files.delete(slot));
        ask(headers.delete(slot));
      }
      // Left to itself, a transaction commits only when the page has heard back, which a closing page never does.
      writing.commit();
      return Promise.all(requests);
    });
    return "disk";
  }

  rename(slot: Slot, name: string | undefined): Promise<void> {
    return this.#transact(async (writing) => {
      const headers = writing.objectStore("headers");
      const listing = await headers.get(slot);
      if (listing) await headers.put({ ...listing, name });
    });
  }

  move(from: Slot, to: Slot): Promise<void> {
    return this.#transact(async (writing) => {
      const [files, headers] = [writing.objectStore("files"), writing.objectStore("headers")];
      const [bytes, listing] = await Promise.all([files.get(from), headers.get(from)]);
      if (!bytes || !listing) return;
      await Promise.all([
        files.delete(from),
        headers.delete(from),
        files.put(bytes, to),
        headers.put({ ...listing, slot: to }),
      ]);
    });
  }

  async remove(slot: Slot): Promise<void> {
    await this.write({ saves: [], removes: [slot] });
  }

  /** Resolves only once the disk has all of the work. If it fails, none of it is done. */
  #transact<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
    return this.#use(async (db) => {
      const writing = db.transaction(TABLES, "readwrite", { durability: "strict" });
      let failure: unknown;
      const working = (async () => await work(writing))();
      working.catch((error: unknown) => {
        if (nameOf(error) !== "AbortError") failure = error;
        abandon(writing);
      });
      // The transaction is what is waited for: one that runs out of room may leave a request unanswered.
      await writing.done.catch((error: unknown) => Promise.reject(failure ?? error));
      return await working;
    });
  }

  async #use<T>(job: (db: Connection) => Promise<T>): Promise<T> {
    const connection = this.#connection ??= this.#open();
    const db = await connection.catch((error: unknown) => {
      // A request that has no answer yet is left to wait, since another would only queue behind it.
      if (!(error instanceof OutOfReach)) this.#forget(connection);
      throw troubleFrom(error);
    });
    try {
      return await inTime(job(db));
    } catch (error) {
      const trouble = troubleFrom(error);
      if (trouble instanceof OutOfReach) {
        db.close();
        this.#forget(connection);
      }
      throw trouble;
    }
  }

  #forget(connection: Promise<Connection>): void {
    if (this.#connection === connection) this.#connection = undefined;
  }

  #open(): Promise<Connection> {
    const request = async () => {
      const db = await openDB<Schema>("theriapolis", 1, {
        upgrade(db) {
          db.createObjectStore("headers", { keyPath: "slot" });
          db.createObjectStore("files");
          db.createObjectStore("revisions");
        },
        blocking: () => db.close(),
        terminated: () => this.#connection = undefined,
      });
      return db;
    };
    const opening: Promise<Connection> = request();
    const timely = inTime(opening);
    timely.catch(async (error: unknown) => {
      if (!(error instanceof OutOfReach)) return;
      await opening.catch(() => {});
      this.#connection = opening;
      this.onLate();
    });
    return timely;
  }
}
