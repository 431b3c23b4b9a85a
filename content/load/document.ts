/** Reads one JSON file as people write it. */
import { printParseErrorCode, stripComments, visit } from "jsonc-parser";
import { isFull } from "./limits.ts";
import { type Document, problemAtOffset } from "./locate.ts";
import { MAX_FILE_CHARACTERS, MAX_NESTING, type Problem } from "./source.ts";

/** What decoding as UTF-8 leaves of the accents of an older encoding, and of UTF-16. */
// deno-lint-ignore no-control-regex
const MISDECODED = /[\ufffd\x00]/;

export const TOO_LONG = `The file is over the limit of ${MAX_FILE_CHARACTERS} characters. Split it into a folder.`;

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
  UnexpectedEndOfNumber: "This number is not finished.",
  InvalidEscapeCharacter: "A backslash in text is written twice: \\\\.",
  InvalidCharacter: "Text cannot hold a tab or a control character. Write a tab as \\t.",
};

class Unreadable extends Error {
  constructor(message: string, readonly offset: number) {
    super(message);
  }
}

function syntaxMessage(code: string, text: string, offset: number): string {
  if (code === "ValueExpected" && stripComments(text).trim() === "") {
    return "The file holds nothing. Write [] for no entries.";
  }
  if (text.startsWith("```", offset)) return "Remove the ``` lines from round the JSON.";
  const invisible = code === "InvalidSymbol" && /[\s\p{Cf}]/u.test(text.charAt(offset));
  if (!invisible) return SYNTAX[code] ?? "This is not valid JSON.";
  const name = text.charCodeAt(offset).toString(16).toUpperCase().padStart(4, "0");
  return `There is an invisible character (U+${name}) here. Use ordinary spaces.`;
}

/** How many fields a value holds at any depth, or NaN if it holds something that a file may not. */
function countFields(value: unknown, depth: number): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MAX_NESTING || Object.hasOwn(value, "__proto__")) return NaN;
  const parts: unknown[] = Array.isArray(value) ? value : Object.values(value);
  let count = parts === value ? 0 : parts.length;
  for (const part of parts) count += countFields(part, depth + 1);
  return count;
}

/**
 * Most files are strict JSON, which the engine reads several times faster. It says nothing of a field given twice, but
 * then the value has fewer fields than the text has quotes before colons.
 */
function parseStrict(text: string): Parsed | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return countFields(value, 1) === (text.match(/"\s*:/g)?.length ?? 0) ? { value, problems: [] } : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** A file that cannot be read to its end has no value. */
export interface Parsed {
  readonly value?: unknown;
  readonly problems: readonly Problem[];
}

export function parseDocument(document: Document, unreadable?: string): Parsed {
  const refusal = document.text.length > MAX_FILE_CHARACTERS ? TOO_LONG : unreadable;
  if (refusal) return { problems: [problemAtOffset({ ...document, text: "" }, 0, refusal)] };
  const garbled = document.text.search(MISDECODED);
  if (garbled >= 0) {
    return {
      problems: [problemAtOffset(document, garbled, "This file is not in UTF-8. Save it again with that encoding.")],
    };
  }
  return parseStrict(document.text) ?? parseLoose(document);
}

/** The parser asks for a comma, a name or a value where it meets what belongs after a closing bracket. */
function unclosed(code: string, met: string, isInList: boolean): string | undefined {
  if (isInList) {
    if (code !== "CommaExpected" && code !== "ValueExpected") return undefined;
    if (met === ":") return "A field cannot stand in a [ list ]. A closing ] or an opening { is missing before it.";
    return met === "}" ? "A closing ] is missing before this." : undefined;
  }
  if (code !== "CommaExpected" && code !== "PropertyNameExpected") return undefined;
  if (met === "{") return "A closing } or a field name is missing before this.";
  return met === "]" ? "A closing } is missing before this." : undefined;
}

/** Reads on past a missing comma or a field given twice. After any other slip, what follows could only be guessed at. */
function parseLoose(document: Document): Parsed {
  const { text } = document;
  const problems: Problem[] = [];
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  let field = "";
  function note(message: string, offset: number): void {
    if (isFull(problems)) throw new Unreadable(message, offset);
    problems.push(problemAtOffset(document, offset, message));
  }
  function add(value: unknown): void {
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    // Of a field given twice, it is the first that a later problem would be shown at.
    else if (!Object.hasOwn(parent, field)) parent[field] = value;
  }
  function begin(container: unknown[] | Record<string, unknown>, offset: number): void {
    if (open.length > MAX_NESTING) throw new Unreadable(`This is nested more than ${MAX_NESTING} deep.`, offset);
    add(container);
    open.push(container);
  }
  try {
    visit(text, {
      onArrayBegin: (offset) => begin([], offset),
      onObjectBegin: (offset) => begin({}, offset),
      onArrayEnd: () => void open.pop(),
      onObjectEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, offset) {
        if (name === "__proto__") throw new Unreadable('"__proto__" cannot be a field name.', offset);
        if (Object.hasOwn(open.at(-1)!, name)) note(`"${name}" is given twice here.`, offset);
        field = name;
      },
      onError(error, offset) {
        const [code, met, isInList] = [printParseErrorCode(error), text.charAt(offset), Array.isArray(open.at(-1))];
        const bracket = open.length > 1 ? unclosed(code, met, isInList) : undefined;
        const message = bracket ?? syntaxMessage(code, text, offset);
        if (bracket || code !== "CommaExpected" || !isInList && met !== '"') throw new Unreadable(message, offset);
        note(message, offset);
      },
    }, { allowTrailingComma: true });
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { problems: [...problems, problemAtOffset(document, error.offset, error.message)] };
  }
  return { value: top[0], problems };
}
