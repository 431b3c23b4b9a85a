/** Reads one JSON file as people write it, and finds the line and column of anything in it. */
import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { MAX_FILE_CHARACTERS, MAX_NESTING, type Problem } from "./source.ts";

export interface Document {
  readonly file: string;
  readonly text: string;
}

export type JsonPath = readonly (string | number)[];

const OPTIONS = { allowTrailingComma: true };

const SYNTAX: Readonly<Record<string, string>> = {
  CommaExpected: "A comma is missing before this.",
  ColonExpected: "A colon is missing before this.",
  CloseBraceExpected: "A closing } is missing.",
  CloseBracketExpected: "A closing ] is missing.",
  PropertyNameExpected: "A field name in double quotes belongs here.",
  ValueExpected: "A value belongs here.",
  EndOfFileExpected: "The file should end here. Put several entries in one [ list ].",
  InvalidSymbol: 'This is not JSON. Text needs straight double quotes: "like this".',
  UnexpectedEndOfString: "This text has no closing quote.",
  UnexpectedEndOfComment: "This comment is never closed.",
};

class Unreadable extends Error {
  constructor(message: string, readonly offset: number) {
    super(message);
  }
}

export function problemAtOffset({ file, text }: Document, offset: number, message: string): Problem {
  const before = text.slice(0, offset).split(/\r\n?|\n/);
  const start = before.at(-1) ?? "";
  const excerpt = start + /^[^\r\n]*/.exec(text.slice(offset))?.[0];
  return { file, line: before.length, column: start.length + 1, severity: "error", message, excerpt };
}

/** A problem with the value at `path`, or with its field name. A missing field is shown at the object that lacks it. */
export function problemAt(
  document: Document,
  path: JsonPath,
  message: string,
  part: "value" | "key" = "value",
): Problem {
  const root = parseTree(document.text, [], OPTIONS);
  for (let depth = path.length; root && depth >= 0; depth--) {
    const node = findNodeAtLocation(root, path.slice(0, depth));
    if (node) return problemAtOffset(document, (part === "key" && node.parent || node).offset, message);
  }
  return problemAtOffset(document, 0, message);
}

/** The file's value, or the first reason that it cannot be read. */
export function parseDocument(document: Document): { value: unknown } | { problem: Problem } {
  if (document.text.length > MAX_FILE_CHARACTERS) {
    const message = `The file is over the limit of ${MAX_FILE_CHARACTERS} characters. Split it into a folder.`;
    return { problem: problemAtOffset({ ...document, text: "" }, 0, message) };
  }
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  let field = "";
  function add(value: unknown): void {
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    else parent[field] = value;
  }
  function begin(container: unknown[] | Record<string, unknown>, offset: number): void {
    if (open.length > MAX_NESTING) throw new Unreadable(`This is nested more than ${MAX_NESTING} deep.`, offset);
    add(container);
    open.push(container);
  }
  try {
    visit(document.text, {
      onArrayBegin: (offset) => begin([], offset),
      onObjectBegin: (offset) => begin({}, offset),
      onArrayEnd: () => void open.pop(),
      onObjectEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, offset) {
        if (name === "__proto__") throw new Unreadable('"__proto__" cannot be a field name.', offset);
        if (Object.hasOwn(open.at(-1)!, name)) throw new Unreadable(`"${name}" is given twice here.`, offset);
        field = name;
      },
      onError(code, offset) {
        throw new Unreadable(SYNTAX[printParseErrorCode(code)] ?? "This is not valid JSON.", offset);
      },
    }, OPTIONS);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { problem: problemAtOffset(document, error.offset, error.message) };
  }
  return { value: top[0] };
}
