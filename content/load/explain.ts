/** Checks a value against a schema and puts what is wrong in an author's words. */
import * as z from "zod/mini";
import type { Schema } from "../schemas/fields.ts";
import { isFull } from "./limits.ts";
import { type Document, type JsonPath, problemAt } from "./locate.ts";
import type { Problem } from "./source.ts";
import { advice } from "./suggest.ts";

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a [ list ]",
  tuple: "a [ list ]",
  object: "an { object }",
  record: "an { object }",
};

function shown(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "number") return String(value);
  return typeof value === "object" && value !== null ? "an object" : JSON.stringify(value).slice(0, 60);
}

function oneOf(input: unknown, options: readonly unknown[]): string {
  if (input === undefined) return "is missing";
  return `cannot be ${shown(input)}.${advice(String(input), options.map(String))}`;
}

/** A hint for a number or a truth value that was put in quotes. */
function unquoted(input: unknown, expected: string): string {
  const pattern = expected === "boolean" ? /^(true|false)$/ : expected === "number" ? /^-?\d+(\.\d+)?$/ : undefined;
  return typeof input === "string" && pattern?.test(input) ? `. Did you mean ${input}, without quotes?` : "";
}

function bound(word: string, limit: number | bigint, origin: string): string {
  if (origin === "string") return `must have ${word} ${limit} character${limit === 1 ? "" : "s"}`;
  return origin === "array" ? `must list ${word} ${limit}` : `must be ${word} ${limit}`;
}

/** What follows the field's name. Messages written into a schema take the same form, and win over these. */
const predicate: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type":
      if (issue.input === undefined) return "is missing";
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, not ${shown(issue.input)}` +
        unquoted(issue.input, issue.expected);
    case "too_small":
      return bound("at least", issue.minimum, issue.origin);
    case "too_big":
      return bound("at most", issue.maximum, issue.origin);
    case "invalid_value":
      return oneOf(issue.input, issue.values);
    case "invalid_key":
      return issue.issues[0]?.message;
    case "invalid_union":
      if (issue.discriminator && "options" in issue && Array.isArray(issue.options)) {
        return oneOf(Object(issue.input)[issue.discriminator], issue.options);
      }
      return issue.input === undefined ? "is missing" : `cannot be ${shown(issue.input)}`;
    case "unrecognized_keys":
      // Only here is the object's schema at hand, so its field names travel in the message.
      return issue.inst instanceof z.ZodMiniObject ? Object.keys(issue.inst.shape).join(" ") : " ";
    default:
      return "is not valid";
  }
};

/** Where a field may take several forms, the faults of the form that the author was nearest to. */
function nearestFaults(issue: z.core.$ZodIssue, value: unknown): z.core.$ZodIssue[] {
  if (issue.code !== "invalid_union") return [issue];
  const input = issue.path.reduce((outer, key) => Object(outer)[key], value);
  const isWrongForm = ({ code, path }: z.core.$ZodIssue) =>
    path.length === 0 && (code === "invalid_type" || (code === "invalid_value" && typeof input !== "string"));
  const nearest = issue.errors.find((faults) => !faults.some(isWrongForm));
  return nearest?.flatMap((fault) => nearestFaults({ ...fault, path: [...issue.path, ...fault.path] }, value)) ??
    [issue];
}

/** The checked value, or nothing after adding its faults to `problems`. `at` is where the value lies in the document. */
export function check<T>(
  schema: Schema<T>,
  value: unknown,
  document: Document,
  at: JsonPath,
  problems: Problem[],
): T | undefined {
  if (isFull(problems)) return undefined;
  const result = schema.safeParse(value, { error: predicate });
  if (result.success) return result.data;
  for (const issue of result.error.issues.flatMap((issue) => nearestFaults(issue, value))) {
    const inner = issue.path.filter((part) => typeof part !== "symbol");
    const path = [...at, ...inner];
    if (issue.code === "unrecognized_keys") {
      for (const key of issue.keys) {
        const fields = issue.message.split(" ").filter(Boolean);
        const message = `"${key}" is not a field here.${advice(key, fields, "The fields are:")}`;
        problems.push(problemAt(document, [...path, key], message, "key"));
      }
    } else {
      const field = inner.findLast((part) => typeof part === "string");
      const sentence = `${field === undefined ? "This entry" : `"${field}"`} ${issue.message}`;
      problems.push(problemAt(document, path, /[.?]$/.test(sentence) ? sentence : `${sentence}.`));
    }
  }
  return undefined;
}
