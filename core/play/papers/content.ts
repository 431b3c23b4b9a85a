import type { Table } from "../../math/table.ts";
import type { Hoard } from "../surroundings/hoards.ts";

export const PAPER_FORMS = ["ledger", "record", "letter", "scrap"] as const;
export const MOST_ROWS = 12;

export type PaperForm = typeof PAPER_FORMS[number];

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

export interface PapersContent {
  readonly papers: Table<PaperDef>;
}
