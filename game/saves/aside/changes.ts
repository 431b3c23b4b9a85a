/** What loading did to fit a save to the packs, and the words for it. */
import type { Need, Orphan } from "../../../core/play/set_aside.ts";
import type { PackInfo } from "../../../core/play/content.ts";
import type { Game } from "../../../core/play/game.ts";
import type { LogLine } from "../../../core/play/state.ts";
import { sheetOf } from "../../../core/rules/sheet.ts";
import { capitalised, listed, spoken } from "../../../core/rules/words.ts";
import { KINDS, nounFor } from "../schemas/ids.ts";
import { creatureHolding } from "./holders.ts";

export interface Changes {
  /** The packs that the save has never yet been played without. */
  readonly missing: readonly PackInfo[];
  readonly setAside: readonly Need[];
  /** A sentence for each member who has lost their class or species. */
  readonly standIns: readonly string[];
  /** The titles of the quests in hand that cannot go on from where they were. */
  readonly rewritten: readonly string[];
  /** What only passing things needed, such as a talk or a patch of fog. */
  readonly ended: readonly Need[];
  readonly restored: readonly Need[];
}

const MOST_NAMED = 6;

/** Whether play from here should be a run of its own, so that the saves that are whole stay so. */
export function callsForCopy({ missing, setAside, rewritten }: Changes): boolean {
  return missing.length + setAside.length + rewritten.length > 0;
}

export function standInsAmong({ state, content }: Game, orphans: readonly Orphan[]): string[] {
  const members = orphans.filter(({ needs }) => needs.some(({ kind }) => kind === "classes" || kind === "species"))
    .flatMap((orphan) => orphan.holder?.inParty ? creatureHolding(state, orphan)?.self ?? [] : []);
  return [...new Set(members)].map(({ name, build }) =>
    `Until then, ${name} is played as a stand-in: ${sheetOf(content, build).title}.`
  );
}

/** A name went with its pack, so the id has to serve. */
export function byKind(needs: readonly Need[]): { kind: string; names: string }[] {
  return KINDS.flatMap((kind) => {
    const names = needs.filter((need) => need.kind === kind).map(({ id }) => spoken(id));
    const shown = names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]
      : names;
    return names.length > 0 ? [{ kind: capitalised(nounFor(kind)), names: listed(shown) }] : [];
  });
}

export function logLinesFor({ setAside, standIns, ended, restored }: Changes): LogLine[] {
  const told = (lead: string, needs: readonly Need[]) =>
    needs.length > 0
      ? [`${lead}: ${byKind(needs).map(({ kind, names }) => `${names} (${kind.toLowerCase()})`).join("; ")}.`]
      : [];
  return [
    ...told("Back again", restored),
    ...told("Set aside until a pack has them", setAside),
    ...standIns,
    ...told("Ended, since no pack has them", ended),
  ].map((text) => ({ text, detail: "", tone: "notable" }));
}
