/** Lines up rows in columns: numbers to the right, text to the left. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, i) => widths[i] = Math.max(widths[i] ?? 0, String(cell).length));
  const pad = (cell: string | number, i: number) =>
    typeof cell === "number" ? String(cell).padStart(widths[i]!) : cell.padEnd(widths[i]!);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** Tabs would put a caret out of line, and other controls would act on the terminal or turn the line round. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
}

const COLOURS = { red: 31, green: 32, yellow: 33, grey: 90 };

/** Colours text when it is going to a terminal. */
export function tint(colour: keyof typeof COLOURS, text: string): string {
  return Deno.stdout.isTerminal() && !Deno.noColor ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text;
}
