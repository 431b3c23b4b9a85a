/** A paper as it is read, with its puzzle if it has one. */
import type { VNode } from "preact";
import type { HeldPaper, PaperSheet, PuzzleView } from "@theriapolis/core";
import { formatDuration } from "../../../core/world/clock.ts";
import { Icon } from "./icon.tsx";

type Table = NonNullable<PaperSheet["table"]>;

/** Given for the sheet whose rows are to be picked from. */
interface Picking {
  readonly picks: PuzzleView["picks"];
  readonly open: readonly number[];
  readonly onPick: (row: number) => void;
}

function Row({ cells, row, picking }: { cells: readonly string[]; row: number; picking?: Picking }): VNode {
  const pick = picking?.picks.find((pick) => pick.row === row);
  const state = pick ? pick.isOdd ? "odd" : "sound" : picking?.open.includes(row) ? "open" : "";
  // The button is there for the keyboard, and its click reaches the row. A spent one stays, to keep the focus.
  return (
    <tr class={state} onClick={state === "open" ? () => picking?.onPick(row) : undefined}>
      {picking && (
        <td class="pick">
          {state && (
            <button type="button" aria-disabled={state !== "open"} aria-label={`Pick: ${cells.join(", ")}`}>
              {pick && (pick.isOdd ? "✓" : "✗")}
            </button>
          )}
        </td>
      )}
      {cells.map((cell, column) => <td key={column}>{cell}</td>)}
    </tr>
  );
}

function Rows({ table: { columns, rows }, picking }: { table: Table; picking?: Picking }): VNode {
  return (
    <div class="rows" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {picking && <td />}
            {columns.map((column) => <th key={column} scope="col">{column}</th>)}
          </tr>
        </thead>
        <tbody>{rows.map((cells, row) => <Row key={row} cells={cells} row={row} picking={picking} />)}</tbody>
      </table>
    </div>
  );
}

function Leaf({ sheet, picking }: { sheet: PaperSheet; picking?: Picking }): VNode {
  return (
    <article class={`parchment form-${sheet.form}`} aria-label={sheet.title}>
      <h3>{sheet.title}</h3>
      <small>{sheet.hand}</small>
      {sheet.paragraphs.map((text, index) => <p key={index}>{text}</p>)}
      {sheet.table && <Rows table={sheet.table} picking={picking} />}
    </article>
  );
}

function Findings({ puzzle: { question, state, picks, hint, seconds } }: { puzzle: PuzzleView }): VNode {
  const last = picks.at(-1);
  const advice = state === "lacking"
    ? "You have nothing to check it against yet. It will keep, under Papers in your journal."
    : `Pick a row. A wrong one costs ${formatDuration(seconds)}.`;
  return (
    <div class={`findings ${state}`}>
      <Icon name="magnifying-glass" />
      <b>{question}</b>
      <div role="status">
        {last ? <p>{last.isOdd ? "" : "No. "}{last.verdict}</p> : <p class="dim">{advice}</p>}
        {hint && <p class="notable">You think: {hint}</p>}
      </div>
    </div>
  );
}

export function Paper({ paper, onPick }: { paper: HeldPaper; onPick: (row: number) => void }): VNode {
  const { sheet, puzzle, open } = paper;
  const picking = puzzle && puzzle.state !== "lacking" ? { picks: puzzle.picks, open, onPick } : undefined;
  return (
    <div class="perusal">
      <div class="leaves" tabIndex={0}>
        <Leaf sheet={sheet} picking={picking} />
        {puzzle?.against && <Leaf sheet={puzzle.against} />}
      </div>
      {puzzle && <Findings puzzle={puzzle} />}
    </div>
  );
}
