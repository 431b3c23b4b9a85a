/** The journal: what the party has learnt, whom it knows, and how it last found itself regarded. */
import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Game } from "../game.ts";
import { guardOf } from "../guard.ts";
import { type HeldPaper, heldPapers } from "../papers/view.ts";
import { questEntries, type QuestEntry } from "../quests/view.ts";
import type { System } from "../system.ts";
import { enterNewcomers, lookForFaces } from "./acquaintances.ts";
import { factEntries, type FactEntry, notesOf } from "./facts.ts";
import { dropFoundLeads, leadsOf, type LeadView } from "./leads.ts";
import { noteLearning } from "./noting.ts";
import { personEntries, type PersonEntry } from "./people.ts";
import { placeEntries, type PlaceEntry } from "./places.ts";
import { feelRepute } from "./repute.ts";
import { type StandingEntry, standingEntry } from "./standing.ts";
import { type Trace, tracesOf } from "./traces.ts";

export { type CarrierView, observeCarriers } from "./carriers.ts";
export type { Run } from "../../society/people/runs.ts";
export type { JournalEvent } from "./events.ts";
export { firstJournalState, type JournalState, type Stance } from "./state.ts";
export type { ReputeEntry } from "./standing.ts";
export type { Link } from "./traces.ts";
export type { FactEntry, LeadView, PersonEntry, PlaceEntry, StandingEntry, Trace };

/** Takes the marks off every unread entry. */
export type JournalCommand = { readonly type: "read_journal" };

/** What is wanted of the journal at every step. `observeJournal` has the rest. */
export interface JournalView {
  readonly isBlank: boolean;
  readonly unread: number;
  readonly leads: readonly LeadView[];
}

export interface Journal {
  /** Newest first. */
  readonly facts: readonly FactEntry[];
  readonly people: readonly PersonEntry[];
  readonly places: readonly PlaceEntry[];
  readonly traces: readonly Trace[];
  readonly quests: readonly QuestEntry[];
  readonly papers: readonly HeldPaper[];
  readonly standing: StandingEntry;
}

export const journal: System = {
  onLearning: (game, learning) => noteLearning(game, learning),
  onStock(game): void {
    enterNewcomers(game);
    lookForFaces(game);
    dropFoundLeads(game);
    feelRepute(game);
  },
};

export const isJournalCommand = guardOf<JournalCommand>({ read_journal: true });

export function checkJournal({ state: { journal } }: Game): Checked {
  return journal.unread.length > 0 ? () => void (journal.unread = []) : refuse("Nothing in the journal is unread.");
}

export function journalView(game: Game, _seen: readonly Creature[]): JournalView {
  const { facts, people, unread } = game.state.journal;
  return {
    isBlank: facts.length === 0 && Object.keys(people).length === 0 && game.state.quests.active.length === 0,
    unread: unread.length,
    leads: leadsOf(game),
  };
}

export function observeJournal(game: Game): Journal {
  const notes = notesOf(game);
  const facts = factEntries(game, notes);
  return {
    facts,
    people: personEntries(game, notes),
    places: placeEntries(game, facts),
    traces: tracesOf(game),
    quests: questEntries(game),
    papers: heldPapers(game),
    standing: standingEntry(game),
  };
}
