/** Runs tasks as a user types them. */
import { assert, assertEquals } from "@std/assert";
import { dirname, fromFileUrl, join } from "@std/path";
import type * as z from "zod/mini";

export const ROOT: string = fromFileUrl(new URL("../../", import.meta.url));

export interface Outcome {
  readonly code: number;
  readonly out: string;
  readonly err: string;
}

/** `deno task`, typed in a folder. An inherited `INIT_CWD` would say that the user stands somewhere else. */
export function commandIn(cwd: string, args: readonly string[]): Deno.Command {
  const { INIT_CWD: _inherited, ...env } = Deno.env.toObject();
  const line = ["task", "--quiet", "--config", join(ROOT, "deno.json"), ...args];
  return new Deno.Command(Deno.execPath(), { args: line, cwd, env, clearEnv: true, stdout: "piped", stderr: "piped" });
}

export async function taskIn(cwd: string, ...args: string[]): Promise<Outcome> {
  const { code, stdout, stderr } = await commandIn(cwd, args).output();
  const [out = "", err = ""] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  assert(!/Uncaught|^\s+at /m.test(err), `A stack trace:\n${err}`);
  return { code, out, err };
}

export function task(...args: string[]): Promise<Outcome> {
  return taskIn(ROOT, ...args);
}

/** Standard output as one JSON document of a given shape. */
export function jsonOf<T>({ code, out, err }: Outcome, shape: z.ZodMiniType<T>, expectedCode = 0): T {
  assertEquals(code, expectedCode, err);
  return shape.parse(JSON.parse(out));
}

/** Does something in a temporary folder that holds some files. */
export async function inFolder<T>(files: Record<string, string>, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await Deno.makeTempDir({ prefix: "theriapolis " });
  try {
    for (const [path, text] of Object.entries(files)) {
      await Deno.mkdir(dirname(join(folder, path)), { recursive: true });
      await Deno.writeTextFile(join(folder, path), text);
    }
    return await work(folder);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

export function testInFolder(
  name: string,
  files: Record<string, string>,
  test: (folder: string) => Promise<void>,
): void {
  Deno.test(name, () => inFolder(files, test));
}
