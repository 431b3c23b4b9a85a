/** Having papers, reading them, and picking out the row that does not fit. */
import { shortHash } from "../../math/hash.ts";
import { entry } from "../../math/table.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { learn } from "../../society/knowledge/beliefs.ts";
import { factOf } from "../../society/knowledge/fact.ts";
import { PARTY } from "../../society/society.ts";
import { MINUTE } from "../../world/clock.ts";
import { advance } from "../advance.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { townAt } from "../townsfolk/occasions.ts";
import type { PaperDef, RowDef } from "./content.ts";

export const WRONG_PICK_SECONDS = 5 * MINUTE;
const NOT_HELD = refuse("You have no such paper.");

export function hasPaper({ state }: Game, id: string): boolean {
  return typeof id === "string" && Object.hasOwn(state.papers.held, id);
}

export function givePaper(game: Game, id: string): void {
  if (hasPaper(game, id)) return;
  const { held, fallen } = game.state.papers;
  held[id] = { isRead: false, isSolved: false, wrong: [] };
  delete fallen[id];
  report(game, { type: "paper_found", paper: id, title: entry(game.content.papers, id).title });
}

function teach(game: Game, facts: readonly string[]): void {
  for (const id of facts) learn(game, PARTY, factOf(entry(game.content.facts, id)), "examined", townAt(game));
}

export function read(game: Game, id: string): void {
  const { title, teaches } = entry(game.content.papers, id);
  const reading = game.state.papers.held[id]!;
  report(game, { type: "paper_read", paper: id, title });
  if (!reading.isRead) teach(game, teaches);
  reading.isRead = true;
}

export function checkReadPaper(game: Game, id: string): Checked {
  return hasPaper(game, id) ? () => read(game, id) : NOT_HELD;
}

export function isSolved({ state }: Game, { id }: PaperDef): boolean {
  return state.papers.held[id]?.isSolved ?? false;
}

function keyOf({ cells }: RowDef): string {
  return shortHash(cells.join("\n"));
}

/** The rows of a paper in hand that have been picked, in order, as the pack has them now. */
export function pickedRows({ state }: Game, { id, table }: PaperDef): number[] {
  const { wrong, isSolved } = state.papers.held[id]!;
  const rows = table?.rows ?? [];
  const missed = wrong.map((key) => rows.findIndex((row) => !row.odd && keyOf(row) === key));
  return [...missed, isSolved ? rows.findIndex(({ odd }) => odd) : -1].filter((row) => row >= 0);
}

/** Whether its puzzle wants another paper that the party lacks. */
export function lacksFellow(game: Game, { puzzle }: PaperDef): boolean {
  return puzzle?.against !== undefined && !hasPaper(game, puzzle.against);
}

/** The rows of a paper in hand that may be picked now. */
export function openRows(game: Game, def: PaperDef): number[] {
  if (!def.puzzle || !def.table || isSolved(game, def) || lacksFellow(game, def)) return [];
  const picked = pickedRows(game, def);
  return [...def.table.rows.keys()].filter((row) => !picked.includes(row));
}

export function canStudy(game: Game, id: string): boolean {
  return hasPaper(game, id) && openRows(game, entry(game.content.papers, id)).length > 0;
}

export function checkPickRow(game: Game, id: string, row: number): Checked {
  if (!hasPaper(game, id)) return NOT_HELD;
  const def = entry(game.content.papers, id);
  const { puzzle, table } = def;
  if (!puzzle || !table || isSolved(game, def)) return refuse("There is nothing more to find in it.");
  if (lacksFellow(game, def)) return refuse("You have nothing to check it against.");
  if (!openRows(game, def).includes(row)) return refuse("Pick a row that you have not tried.");
  const { odd, verdict = "" } = table.rows[row]!;
  return () => {
    const reading = game.state.papers.held[id]!;
    if (odd) reading.isSolved = true;
    else reading.wrong = [...pickedRows(game, def), row].map((picked) => keyOf(table.rows[picked]!));
    report(game, { type: "row_picked", paper: id, isOdd: odd, text: verdict });
    if (odd) teach(game, puzzle.teaches);
    else advance(game, WRONG_PICK_SECONDS);
  };
}
