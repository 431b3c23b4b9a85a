import { assert } from "@std/assert";
import { type Host, host } from "../../tools/browser/visit.ts";
import { ROOT } from "../../tools/build/bundle.ts";
import { buildSite, readSite } from "../../tools/build/site.ts";

export const SEED = "otter";

/** Serves a build from memory under a sub-path. Tests run side by side, so only one may write to `dist/`. */
export async function hostSite(): Promise<Host> {
  return await host(await buildSite());
}

/** Runs the `build` task, and serves what it wrote. */
export async function hostDist(): Promise<Host> {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), { args: ["task", "build"], cwd: ROOT }).output();
  assert(success, new TextDecoder().decode(stderr));
  return await host(readSite());
}
