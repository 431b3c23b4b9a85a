/** What loading a save asks of the other saves of its playthrough. */
import type { Content } from "../../core/play/content.ts";
import type { Fight } from "../../core/rules/combat/fight.ts";
import { decodeSave } from "./decode.ts";
import { parsePlayTime, SAVE_VERSION, type SaveHeader } from "./header.ts";
import { type Claim, type Listing, newRun, type SaveStore, type Stored, timeOf } from "./slots.ts";

/** More than one, so that trying a second old save does not push out what the first put aside. */
const KEPT_AUTOSAVES = 3;

/** Whether a save has nothing that a later one of the same line of play lacks. The clock alone may have been put back. */
function comesBefore(listing: Listing, header: SaveHeader): boolean {
  return (timeOf(listing) || Infinity) <= timeOf({ header }) &&
    parsePlayTime(String(listing.header.realPlayTime)) <= parsePlayTime(header.realPlayTime);
}

/** Fights are counted apart, since each retry adds one. What this version cannot judge is left for the player to delete. */
async function pruneKept(store: SaveStore, { run, checksum }: SaveHeader): Promise<void> {
  const kept = (await store.list(run)).filter((listing) =>
    listing.slot.startsWith(`kept ${run} `) && timeOf(listing) > 0 && listing.header.version === SAVE_VERSION
  );
  for (const ofAKind of Map.groupBy(kept, ({ header }) => header.inFight).values()) {
    for (const { slot, header } of ofAKind.slice(KEPT_AUTOSAVES)) {
      if (header.checksum !== checksum) await store.remove(slot);
    }
  }
}

/** Moves a run's autosaves out of the way of the play that is to come, but for those that led to the save being loaded. */
async function keepAutosaves(store: SaveStore, header: SaveHeader, isUnstored: boolean): Promise<void> {
  const { run } = header;
  const inTheWay = (await store.list(run)).filter((listing) =>
    (listing.slot === `auto ${run}` || listing.slot === `midfight ${run}`) &&
    // A save from elsewhere may have parted ways with the play here, however new it is.
    (isUnstored || !comesBefore(listing, header))
  );
  if (inTheWay.length === 0) return;
  for (const listing of inTheWay) await store.move(listing.slot, `kept ${run} ${timeOf(listing) || newRun()}`);
  await pruneKept(store, header);
}

export interface TakenUp extends Claim {
  readonly autosave?: Stored;
  /** Whether it is none of the run's own saves here, as with an imported file or a recovered save. */
  readonly isUnstored: boolean;
}

/** Claims the run of a save that is about to be played on from, and spares its autosaves that the play would replace. */
export async function takeUpRun(store: SaveStore, header: SaveHeader): Promise<TakenUp> {
  try {
    // The claim comes first, so that no other tab can save between the moving aside and the play.
    const claim = await store.claim(header.run);
    const isUnstored = (await store.list(header.run)).every((listing) =>
      listing.header?.checksum !== header.checksum || listing.slot.startsWith("recovered ")
    );
    await keepAutosaves(store, header, isUnstored);
    const listing = (await store.list(header.run)).find(({ slot }) => slot === `auto ${header.run}`);
    if (!listing) return { ...claim, isUnstored };
    const { inMemory: _, ...kept } = listing;
    return { ...claim, isUnstored, autosave: { ...kept, bytes: await store.read(listing.slot) } };
  } catch {
    // Autosaves that cannot be moved aside are spared by playing on as another run.
    return { run: newRun(), revision: 0, isUnstored: true };
  }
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
