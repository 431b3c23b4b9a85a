/** What the lists say of stored saves. A header may be damaged or another version's, so nothing in it is relied on. */
import { calendar, type DayPhase } from "../../core/world/clock.ts";
import { parsePlayTime, SAVE_VERSION } from "./header.ts";
import { type Label, type Slot, slotName } from "./slots.ts";

export interface Summary extends Label {
  readonly slot: Slot;
  /** Empty if it is not known, as are the other texts. */
  readonly run: string;
  readonly hero: string;
  readonly title: string;
  readonly place: string;
  readonly inFight: boolean;
  /** The ids of the packs that it uses. */
  readonly packs: readonly string[];
  readonly clock: number | undefined;
  readonly playSeconds: number | undefined;
  /** In milliseconds since 1970. */
  readonly savedAt: number | undefined;
  /** Why it will not open, if the header alone tells. */
  readonly flaw: string | undefined;
  readonly inMemory?: boolean;
}

/** The saves of one playthrough, newest first. */
export interface Run {
  readonly newest: Summary;
  readonly saves: readonly Summary[];
}

interface Row extends Label {
  readonly slot: Slot;
  readonly header: unknown;
  readonly inMemory?: boolean;
}

const PHASE_WORDS: Readonly<Record<DayPhase, string>> = {
  dawn: "at dawn",
  morning: "in the morning",
  afternoon: "in the afternoon",
  evening: "in the evening",
  night: "by night",
};

function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

function amountOf(value: unknown): number | undefined {
  return typeof value === "number" && Number.isFinite(value) && value >= 0 ? value : undefined;
}

function summaryOf({ slot, header, name, thumbnail, inMemory }: Row): Summary {
  const fields: Readonly<Record<string, unknown>> = Object(header);
  const [version, played] = [amountOf(fields.version), textOf(fields.realPlayTime)];
  const known = {
    run: textOf(fields.run),
    hero: textOf(fields.playerName),
    title: textOf(fields.playerTitle),
    place: textOf(fields.place),
    inFight: fields.inFight === true,
    packs: Array.isArray(fields.packs) ? fields.packs.map((pack: unknown) => textOf(Object(pack).id)) : [],
    clock: amountOf(fields.inGameSeconds),
    playSeconds: played ? amountOf(parsePlayTime(played)) : undefined,
    savedAt: amountOf(Date.parse(textOf(fields.savedAt))),
  };
  const isWhole = version !== undefined && known.clock !== undefined && known.savedAt !== undefined;
  const flaw = (version ?? 0) > SAVE_VERSION ? "From a newer version" : isWhole ? undefined : "Damaged";
  return { slot, name, thumbnail, inMemory, ...known, flaw };
}

/** Newest first, and last of all those whose time is not known. */
export function summarise(rows: readonly Row[]): Summary[] {
  return rows.map(summaryOf).sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

/** Such as "Millbrook by night". */
export function automaticName({ place, clock }: Pick<Summary, "place" | "clock">): string {
  return place && clock !== undefined ? `${place} ${PHASE_WORDS[calendar(clock).phase]}` : place || "Unknown place";
}

export function nameOf(save: Summary): string {
  return save.name ?? automaticName(save);
}

/** Such as "Ada's Slot 2, “Millbrook by night”". */
export function fullNameOf(save: Summary): string {
  const owned = save.hero ? `${save.hero}'s ${slotName(save.slot)}` : slotName(save.slot);
  return save.name || save.place ? `${owned}, “${nameOf(save)}”` : owned;
}

/** The playthrough that was saved last comes first. */
export function runsOf(saves: readonly Summary[]): Run[] {
  return [...Map.groupBy(saves, ({ run }) => run).values()].map((saves) => ({ newest: saves[0]!, saves }));
}

/** What to offer for a save that will not open: the one before it in its playthrough, or else in any. */
export function saveBefore(saves: readonly Summary[], refused: Summary): Summary | undefined {
  const older = saves.slice(saves.findIndex(({ slot }) => slot === refused.slot) + 1).filter(({ flaw }) => !flaw);
  return older.find(({ run }) => run === refused.run) ?? older[0];
}
