/** Runs tasks as a user types them. */
import { assert, assertEquals } from "@std/assert";
import { dirname, fromFileUrl, join } from "@std/path";
import * as z from "zod/mini";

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

async function firstLine(stream: ReadableStream<Uint8Array>): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  for await (const bytes of stream) if ((text += decoder.decode(bytes, { stream: true })).includes("\n")) break;
  return text;
}

/** `deno task play` on a free port, until it is disposed of. */
export async function startPlay(cwd: string, ...args: string[]): Promise<{ url: URL } & AsyncDisposable> {
  const server = commandIn(cwd, ["play", "--no-open", "--port", "0", "--json", ...args]).spawn();
  const { url } = z.object({ url: z.string() }).parse(JSON.parse(await firstLine(server.stdout)));
  return {
    url: new URL(url),
    async [Symbol.asyncDispose]() {
      server.kill();
      await server.stderr.cancel();
      await server.status;
    },
  };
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
