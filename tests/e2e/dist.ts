import { assert } from "@std/assert";
import { type Host, host } from "../../tools/browser/visit.ts";
import { ROOT } from "../../tools/build/bundle.ts";
import { readSite } from "../../tools/build/site.ts";

export const SEED = "otter";

/** Runs the `build` task, and serves what it wrote under a sub-path. */
export async function hostDist(): Promise<Host> {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), { args: ["task", "build"], cwd: ROOT }).output();
  assert(success, new TextDecoder().decode(stderr));
  return await host(readSite());
}
