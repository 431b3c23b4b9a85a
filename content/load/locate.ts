/** Finds the line and column of anything in a document. */
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import type { Problem } from "./source.ts";

export interface Document {
  readonly file: string;
  readonly text: string;
}

export type JsonPath = readonly (string | number)[];

/** In characters, each way, give or take half of one that is stored as two. */
const EXCERPT_REACH = 50;

/** A sound file never needs these, and a file with thousands of problems needs them only once. */
const lineStarts = new WeakMap<Document, number[]>();
const trees = new WeakMap<Document, Node | undefined>();

/** The line that holds an offset, from 1, and the offset at which that line starts. */
function lineAt(document: Document, offset: number): { line: number; start: number } {
  const starts = lineStarts.get(document) ??
    [0, ...Array.from(document.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  lineStarts.set(document, starts);
  let low = 0;
  let high = starts.length;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (starts[middle]! <= offset) low = middle;
    else high = middle;
  }
  return { line: low + 1, start: starts[low]! };
}

export function problemAtOffset(document: Document, offset: number, message: string): Problem {
  const { file, text } = document;
  const { line, start } = lineAt(document, offset);
  const whole = (cut: number) => text.codePointAt(cut - 1)! > 0xffff ? cut + 1 : cut;
  const caret = offset - whole(Math.max(start, offset - EXCERPT_REACH));
  const excerpt = text.slice(offset - caret, whole(offset + EXCERPT_REACH)).replace(/[\r\n].*/s, "");
  return { file, line, column: offset - start + 1, severity: "error", message, excerpt, caret };
}

/** A problem with the value at `path`, or with its field name. A missing field is shown at the object that lacks it. */
export function problemAt(
  document: Document,
  path: JsonPath,
  message: string,
  part: "value" | "key" = "value",
): Problem {
  const root = trees.get(document) ?? parseTree(document.text, [], { allowTrailingComma: true });
  trees.set(document, root);
  for (let depth = path.length; root && depth >= 0; depth--) {
    const node = findNodeAtLocation(root, path.slice(0, depth));
    if (node) return problemAtOffset(document, (part === "key" && node.parent || node).offset, message);
  }
  return problemAtOffset(document, 0, message);
}
