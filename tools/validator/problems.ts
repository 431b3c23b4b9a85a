/** Problems as a terminal shows them. */
import stringWidth from "string-width";
import { formatProblem } from "../../content/load/pack_error.ts";
import type { Problem } from "../../content/load/source.ts";
import { printable, tint } from "../cli/table.ts";

/** Without a left-to-right mark after each, a terminal may swap two quoted texts that are written from the right. */
const RIGHT_TO_LEFT_TEXT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc][^"]*"/g;

/** The caret is placed by the cells that the text before it takes: two for 狼, and none for an accent. */
export function withCaret(problem: Problem): string {
  const heading = printable(formatProblem(problem));
  const excerpt = printable(problem.excerpt).replace(RIGHT_TO_LEFT_TEXT, "$&\u200e");
  const indent = " ".repeat(stringWidth(printable(problem.excerpt.slice(0, problem.caret))));
  return excerpt.trim() ? `${heading}\n  ${excerpt}\n  ${indent}${tint("red", "^")}` : heading;
}
