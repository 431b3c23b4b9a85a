import type { Table } from "../../math/table.ts";
import type { SocialPredicate } from "../../society/predicate.ts";
import type { TownSpot } from "../../society/world_question.ts";

export const PAPER_FORMS = ["ledger", "record", "letter", "scrap"] as const;
export const MOST_ROWS = 12;

export type PaperForm = typeof PAPER_FORMS[number];

/** A tile of an authored town where there is something to take. */
export interface Hoard {
  readonly spot: TownSpot;
  /** The words of its button. */
  readonly label: string;
  /** What the log says as it first catches the party's eye. */
  readonly hint: string;
  readonly when?: SocialPredicate;
}

export interface RowDef {
  readonly cells: readonly string[];
  /** What comes of picking it: why it is sound, or what it gives away. */
  readonly verdict?: string;
  /** Whether it is the puzzle's answer. */
  readonly odd: boolean;
}

export interface PuzzleDef {
  readonly question: string;
  /** Another paper, without which no row can be picked. */
  readonly against?: string;
  readonly teaches: readonly string[];
  readonly hint: string;
}

export interface PaperDef {
  readonly id: string;
  readonly title: string;
  readonly form: PaperForm;
  /** What it is written on, and how. */
  readonly hand: string;
  /** Each line is a paragraph. */
  readonly text: string;
  readonly table?: { readonly columns: readonly string[]; readonly rows: readonly RowDef[] };
  /** The facts that reading it is enough for. */
  readonly teaches: readonly string[];
  readonly puzzle?: PuzzleDef;
  readonly spots: readonly Hoard[];
  /** The authored people in whose pockets it is. */
  readonly carried_by: readonly string[];
}

export interface StashDef extends Hoard {
  readonly id: string;
  /** Whom it is stolen from. */
  readonly owner: string;
  readonly count: number;
}

/** Goods that the watch can smell. */
export interface ContrabandDef {
  readonly id: string;
  readonly item: string;
  readonly stashes: readonly StashDef[];
  readonly restock_days: number;
  /** By authored person, what they pay for one. */
  readonly buyers: Readonly<Record<string, number>>;
}

export interface PapersContent {
  readonly papers: Table<PaperDef>;
  readonly contraband: Table<ContrabandDef>;
}
