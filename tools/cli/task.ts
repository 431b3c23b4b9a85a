/** What every task shares: flags, help, JSON output, exit codes and paths. */
import { parseArgs } from "@std/cli/parse-args";
import { resolve } from "@std/path";
import * as z from "zod/mini";
import { PackError } from "../../content/load/pack_error.ts";

/** The input was found wanting: exit 1. */
export class InputError extends Error {}
/** The task was called wrongly: exit 2. */
export class UsageError extends Error {}

export interface Flag<T> {
  readonly help: string;
  /** The placeholder for its value in the help. A flag without one is a switch. */
  readonly value?: string;
  /** Turns every value given for the flag into the option, or throws a `UsageError`. */
  readonly read: (given: readonly string[], name: string) => T;
}

type Flags = Record<string, Flag<unknown>>;
export type Options<F extends Flags> = { [Name in keyof F]: ReturnType<F[Name]["read"]> };

export interface Report {
  /** Printed with `--json`. */
  readonly json: unknown;
  /** Printed otherwise. */
  readonly text: string;
  /** Exit 1 after printing. */
  readonly failed?: boolean;
}

export interface Task<F extends Flags> {
  readonly name: string;
  readonly summary: string;
  /** The placeholder for positional arguments, when it takes any. */
  readonly operands?: string;
  readonly flags: F;
  /** One that keeps running gives many reports, each of which takes the place of the last. */
  readonly run: (options: Options<F>, operands: string[]) => Report | Promise<Report> | AsyncIterable<Report>;
}

const parsedArgs = z.record(z.string(), z.union([z.boolean(), z.array(z.string())]));

/** A path as the user means it: from where they stand, not from the project's root, where tasks run. */
export function userPath(path: string): string {
  return Deno.build.standalone ? resolve(path) : resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}

function commandOf(name: string): string {
  return Deno.build.standalone ? name : `deno task ${name}`;
}

/** Shows what a long task is doing, on a terminal only. An empty message clears the line. */
export function progress(message: string): void {
  if (Deno.stderr.isTerminal()) Deno.stderr.writeSync(new TextEncoder().encode(`\r\x1b[K${message}`));
}

function helpText(task: Omit<Task<Flags>, "run">): string {
  const rows = Object.entries(task.flags).map((
    [name, flag],
  ): [string, string] => [`--${name} ${flag.value ?? ""}`, flag.help]);
  rows.push(["--json", "Print one JSON document"], ["--help", "Show this help"]);
  const width = Math.max(...rows.map(([usage]) => usage.length)) + 2;
  const usage = `Usage: ${commandOf(task.name)} [options] ${task.operands ?? ""}`.trimEnd();
  return [task.summary, "", usage, "", ...rows.map(([flag, help]) => `  ${flag.padEnd(width)}${help}`)].join("\n");
}

/** Joins `--seed -5` into `--seed=-5`, since `parseArgs` would take the value for an option. */
function joinNegatives(args: readonly string[], valued: readonly string[]): string[] {
  const joined: string[] = [];
  for (const arg of args) {
    const isValue = /^-\d/.test(arg) && valued.some((name) => joined.at(-1) === `--${name}`);
    joined.push(isValue ? `${joined.pop()}=${arg}` : arg);
  }
  return joined;
}

async function run<F extends Flags>(task: Task<F>): Promise<number> {
  const names = Object.keys(task.flags);
  const valued = names.filter((name) => task.flags[name]?.value);
  const args = parsedArgs.parse(parseArgs(joinNegatives(Deno.args, valued), {
    string: [...valued, "_"],
    collect: valued,
    boolean: [...names.filter((name) => !valued.includes(name)), "help", "json"],
    alias: { help: "h" },
    unknown(arg: string, key?: string) {
      if (key !== undefined) throw new UsageError(`There is no option ${arg}.`);
      if (!task.operands) throw new UsageError(`"${arg}" was not expected.`);
    },
  }));
  if (args.help) {
    console.log(helpText(task));
    return 0;
  }
  const given = (name: string) => Array.isArray(args[name]) ? args[name] : args[name] ? ["true"] : [];
  const options = Object.entries(task.flags).map(([name, flag]) => {
    if (given(name).includes("")) throw new UsageError(`--${name} needs a value.`);
    return [name, flag.read(given(name), `--${name}`)];
  });
  const outcome = await task.run(Object.fromEntries(options), given("_"));
  const print = ({ json, text }: Report) => console.log(args.json ? JSON.stringify(json) : text);
  if (Symbol.asyncIterator in outcome) {
    for await (const report of outcome) {
      if (Deno.stdout.isTerminal()) console.clear();
      print(report);
    }
    return 0;
  }
  progress("");
  print(outcome);
  return outcome.failed ? 1 : 0;
}

/** Why the system refused a file, and which, if that is what an error is. */
export function fileFaultOf(error: unknown): { reason: string; path?: string } | undefined {
  const match = error instanceof Error && /^(.*?)\.? \(os error \d+\)(?:: \w+ '(.*)')?/.exec(error.message);
  return match ? { reason: match[1]!, path: match[2] } : undefined;
}

/** What to tell the user of an expected failure. Anything else is a bug, and has no message here. */
function messageOf(error: unknown): string | undefined {
  if (error instanceof UsageError || error instanceof InputError || error instanceof PackError) return error.message;
  const fault = fileFaultOf(error);
  return fault && `${fault.path ? `${fault.path}: ` : ""}${fault.reason}.`;
}

/** Runs a task and sets the exit code. An expected failure prints its message and no stack trace. */
export async function runTask<F extends Flags>(task: Task<F>): Promise<void> {
  try {
    Deno.exitCode = await run(task);
  } catch (error) {
    const message = messageOf(error);
    if (message === undefined) throw error;
    progress("");
    console.error(error instanceof UsageError ? `${message} See: ${commandOf(task.name)} --help` : message);
    if (Deno.args.includes("--json")) console.log(JSON.stringify({ ok: false, error: message }));
    Deno.exitCode = error instanceof UsageError ? 2 : 1;
  }
}
