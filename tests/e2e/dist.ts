import { assert } from "@std/assert";
import { join } from "@std/path";
import { type Host, host } from "../../tools/browser/visit.ts";
import { ROOT } from "../../tools/build/bundle.ts";
import { readSite, type Site } from "../../tools/build/site.ts";

export const SEED = "otter";

/** The lanes of one run share nothing but a process, and so its environment. */
const BUILT = "THERIAPOLIS_DIST_IS_BUILT";
/** Enough for every frame to be as long a one as the game allows. */
export const HASTE = 8;

/** What the `build` task writes. The first lane to ask runs it, and any beside it waits. */
export async function builtSite(): Promise<Site> {
  using turn = await Deno.open(join(ROOT, "node_modules", ".dist.lock"), { create: true, write: true });
  await turn.lock(true);
  if (!Deno.env.has(BUILT)) {
    const build = await new Deno.Command(Deno.execPath(), { args: ["task", "build"], cwd: ROOT }).output();
    assert(build.success, new TextDecoder().decode(build.stderr));
    Deno.env.set(BUILT, "yes");
  }
  return readSite();
}

/** Serves the build under a sub-path. Animations are hurried, unless a test has to break in on one or see it whole. */
export async function hostSite({ hurried = true } = {}): Promise<Host> {
  return await host(await builtSite(), hurried ? HASTE : 1);
}
