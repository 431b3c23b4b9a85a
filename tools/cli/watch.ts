/** Waiting for an author to save. */
import { dirname } from "@std/path";

/** An editor saves in several steps, and "save all" writes several files. */
const SETTLE_MS = 80;

async function firstChange(watcher: Deno.FsWatcher): Promise<void> {
  for await (const { kind } of watcher) if (kind !== "access") return;
}

/** Nothing, while the folder is not there. */
function watch(folder: string, recursive: boolean): Deno.FsWatcher[] {
  try {
    return [Deno.watchFs(folder, { recursive })];
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return [];
    throw error;
  }
}

/**
 * Yields at once, and again whenever something may have changed in some folders, even during the caller's turn. A
 * folder that is removed and made again is noticed from its parent.
 */
export async function* changesIn(folders: readonly string[]): AsyncGenerator<void> {
  while (true) {
    const watchers = folders.flatMap((folder) => [...watch(dirname(folder), false), ...watch(folder, true)]);
    const changes = watchers.map((watcher) => ({ watcher, seen: firstChange(watcher) }));
    yield;
    await Promise.race(changes.map(({ seen }) => seen));
    for (const { watcher } of changes) watcher[Symbol.dispose]();
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  }
}
