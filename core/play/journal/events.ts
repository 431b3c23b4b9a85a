import { capitalised } from "../../rules/words.ts";
import { type Repute, REPUTES } from "../../society/standing.ts";
import { guardOf } from "../guard.ts";
import { line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import { certaintyName } from "./words.ts";

export type JournalEvent =
  /** The party has learnt a fact, or learnt it better. */
  | {
    readonly type: "noted";
    readonly fact: string;
    /** Only its topic, when its words have just been said or shown. */
    readonly text: string;
    readonly source: string;
    /** Out of 100. The party's own lie has none. */
    readonly certainty?: number;
    readonly isNew: boolean;
    /** Whether it put a marker on the map, or moved one. */
    readonly isMarked: boolean;
  }
  /** The party finds that it has passed into another tier with a town or a faction. */
  | { readonly type: "repute_felt"; readonly name: string; readonly was: Repute; readonly now: Repute };

export const isJournalEvent = guardOf<JournalEvent>({ noted: true, repute_felt: true });

export function narrateJournal(event: JournalEvent): LogLine {
  if (event.type === "repute_felt") {
    const { name, was, now } = event;
    const hasRisen = REPUTES.indexOf(now) > REPUTES.indexOf(was);
    const detail = `${capitalised(was)} → ${capitalised(now)}`;
    return line(`${name} thinks ${hasRisen ? "better" : "worse"} of you.`, hasRisen ? "good" : "bad", detail);
  }
  const { text, source, certainty, isNew, isMarked } = event;
  const details = [source, certainty && `${certaintyName(certainty)}, ${certainty}%`, isMarked && "marked on the map"];
  return line(`${isNew ? "Journal" : "Journal, surer now"}: ${text}`, "notable", details.filter(Boolean).join(" · "));
}
