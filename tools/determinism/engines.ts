/** Runs trials in each JavaScript engine that there is. */
import { stop } from "esbuild";
import * as z from "zod/mini";
import { writeChecked } from "../../content/checked.ts";
import type { Content } from "../../core/mod.ts";
import { bundle } from "../build/bundle.ts";
import { findProgram } from "../cli/programs.ts";
import { InputError } from "../cli/task.ts";
import { type Findings, OWN_ENGINE, runTrials, type Trial } from "./trial.ts";

/** The other engines, with the names that their shells go by, newest first. */
const SHELLS = {
  JavaScriptCore: ["jsc"],
  SpiderMonkey: ["js140", "js128", "js115", "js102"],
};

export interface Shell {
  readonly engine: string;
  readonly path: string;
}

export function findShells(): { found: Shell[]; missing: string[] } {
  const sought = Object.entries(SHELLS).map(([engine, names]) => ({ engine, names, path: findProgram(names) }));
  return {
    found: sought.flatMap(({ engine, path }) => path ? { engine, path } : []),
    missing: sought.flatMap(({ engine, names, path }) => path ? [] : `${engine} (${names.join(", ")})`),
  };
}

const findingsSchema = z.record(z.string(), z.record(z.string(), z.string()));

async function programFor(trials: readonly Trial[], content: Content): Promise<Uint8Array> {
  const { outputFiles } = await bundle({
    entryPoints: ["tools/determinism/in_shell.ts"],
    format: "iife",
    platform: "neutral",
    mainFields: ["module", "main"],
    // A module is strict, and a script must ask.
    banner: { js: '"use strict";' },
    define: { CONTENT: JSON.stringify(writeChecked(content)), TRIALS: JSON.stringify(JSON.stringify(trials)) },
  });
  await stop();
  return outputFiles[0]!.contents;
}

async function runShell({ engine, path }: Shell, program: string): Promise<[string, Findings]> {
  const { success, code, stdout, stderr } = await new Deno.Command(path, { args: [program] }).output();
  const [out = "", err = ""] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  const failure = new InputError(`${engine} (${path}) gave no findings, and exited with ${code}.\n${err}${out}`.trim());
  if (!success) throw failure;
  try {
    return [engine, findingsSchema.parse(JSON.parse(out))];
  } catch {
    throw failure;
  }
}

/** By engine, with Deno's own first. */
export async function runEverywhere(
  shells: readonly Shell[],
  trials: readonly Trial[],
  content: Content,
): Promise<Record<string, Findings>> {
  const own = runTrials(trials, content);
  const program = await Deno.makeTempFile({ prefix: "determinism", suffix: ".js" });
  try {
    await Deno.writeFile(program, await programFor(trials, content));
    return { [OWN_ENGINE]: own, ...Object.fromEntries(await Promise.all(shells.map((one) => runShell(one, program)))) };
  } finally {
    await Deno.remove(program);
  }
}
