import type { Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Game } from "../game.ts";
import { hoardsInSight } from "../surroundings/hoards.ts";
import { partySees } from "../surroundings/perception.ts";
import type { PaperDef } from "./content.ts";
import { hasPaper, isSolved, lacksFellow, openRows, pickedRows, WRONG_PICK_SECONDS } from "./reading.ts";

/** After so many wrong picks the hero thinks of the puzzle's hint. */
const PICKS_BEFORE_HINT = 2;

export interface PaperSummary {
  readonly id: string;
  readonly title: string;
  readonly isUnread: boolean;
  /** The paper in hand that it is to be checked against. */
  readonly against?: string;
  /** The rows that may be picked now. */
  readonly open: readonly number[];
}

/** What is written on a paper. */
export interface Sheet extends Pick<PaperDef, "title" | "form" | "hand"> {
  readonly paragraphs: readonly string[];
  readonly table?: { readonly columns: readonly string[]; readonly rows: readonly (readonly string[])[] };
}

export interface PuzzleView {
  readonly question: string;
  readonly state: "open" | "lacking" | "solved";
  /** The other paper, once it is in hand. */
  readonly against?: Sheet;
  /** In the order that they were made. */
  readonly picks: readonly { readonly row: number; readonly isOdd: boolean; readonly verdict: string }[];
  readonly hint?: string;
  /** What a wrong pick costs. */
  readonly seconds: number;
}

export interface HeldPaper extends PaperSummary {
  readonly sheet: Sheet;
  readonly puzzle?: PuzzleView;
}

export interface PapersView {
  readonly held: readonly PaperSummary[];
  /** The tiles in sight where there is a paper or a stash. */
  readonly glints: readonly (Point & { readonly kind: "paper" | "stash" })[];
}

function summaryOf(game: Game, def: PaperDef): PaperSummary {
  const { id, title, puzzle } = def;
  const against = lacksFellow(game, def) ? undefined : puzzle?.against;
  const isUnread = !game.state.papers.held[id]!.isRead;
  return { id, title, isUnread, against, open: openRows(game, def) };
}

function sheetOf({ title, form, hand, text, table }: PaperDef): Sheet {
  const written = table && { columns: table.columns, rows: table.rows.map(({ cells }) => cells) };
  return { title, form, hand, paragraphs: text.split("\n"), table: written };
}

function puzzleOf(game: Game, def: PaperDef): PuzzleView | undefined {
  const { puzzle, table } = def;
  if (!puzzle || !table) return undefined;
  const state = isSolved(game, def) ? "solved" : lacksFellow(game, def) ? "lacking" : "open";
  const picks = pickedRows(game, def).map((row) => {
    const { odd, verdict = "" } = table.rows[row]!;
    return { row, isOdd: odd, verdict };
  });
  return {
    question: puzzle.question,
    state,
    against: puzzle.against && state !== "lacking" ? sheetOf(entry(game.content.papers, puzzle.against)) : undefined,
    picks,
    hint: state === "open" && picks.length >= PICKS_BEFORE_HINT ? puzzle.hint : undefined,
    seconds: WRONG_PICK_SECONDS,
  };
}

function inHand({ content, state }: Game): PaperDef[] {
  return Object.keys(state.papers.held).map((id) => entry(content.papers, id));
}

function pageOf(game: Game, def: PaperDef): HeldPaper {
  return { ...summaryOf(game, def), sheet: sheetOf(def), puzzle: puzzleOf(game, def) };
}

/** Nothing, for a paper that the party lacks. */
export function observePaper(game: Game, id: string): HeldPaper | undefined {
  return hasPaper(game, id) ? pageOf(game, entry(game.content.papers, id)) : undefined;
}

/** In the order that they were come by. */
export function heldPapers(game: Game): HeldPaper[] {
  return inHand(game).map((def) => pageOf(game, def));
}

export function papersView(game: Game): PapersView {
  const lying = hoardsInSight(game).map(({ at: { x, y }, kind }) => ({ x, y, kind }));
  const fallen = Object.values(game.state.papers.fallen).filter((at) => partySees(game, at))
    .map(({ x, y }) => ({ x, y, kind: "paper" as const }));
  return { held: inHand(game).map((def) => summaryOf(game, def)), glints: [...lying, ...fallen] };
}
