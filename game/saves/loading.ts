/** What loading a save asks of the other saves of its playthrough. */
import type { Content } from "../../core/play/content.ts";
import type { Fight } from "../../core/rules/combat/fight.ts";
import { decodeSave } from "./decode.ts";
import type { SaveHeader } from "./header.ts";
import type { SaveStore } from "./slots.ts";

/** More than one, so that trying a second old save does not push out what the first put aside. */
const KEPT_AUTOSAVES = 3;

/** Moves the autosaves that are newer than a save out of the way of the play that will follow from it. */
export async function keepNewerAutosaves(store: SaveStore, { run, savedAt }: SaveHeader): Promise<void> {
  const newer = (await store.list()).filter(({ slot, header }) =>
    (slot === `auto ${run}` || slot === `midfight ${run}`) && Date.parse(header.savedAt) > Date.parse(savedAt)
  );
  if (newer.length === 0) return;
  for (const { slot, header } of newer) await store.move(slot, `kept ${run} ${header.savedAt}`);
  const kept = (await store.list()).filter(({ slot }) => slot.startsWith(`kept ${run} `));
  for (const { slot } of kept.slice(KEPT_AUTOSAVES)) await store.remove(slot);
}

/** The stored start of the fight that a save was made in, unless a different fight has taken its slot. */
export async function storedStartOf(
  store: SaveStore,
  content: Content,
  { run, savedAt }: SaveHeader,
  fight: Fight,
): Promise<Uint8Array | undefined> {
  const fighters = new Set(fight.order.map(({ id }) => id));
  try {
    const bytes = await store.read(`fight ${run}`);
    const { header, game: { state: { fight: start } } } = decodeSave(bytes, content);
    // Playing on from an older save counts fights over again, so the number alone does not tell.
    const same = start?.number === fight.number && Date.parse(header.savedAt) <= Date.parse(savedAt) &&
      start.order.every(({ id }) => fighters.has(id));
    return same ? bytes : undefined;
  } catch {
    return undefined;
  }
}
