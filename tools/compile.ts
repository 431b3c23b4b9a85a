import { fromFileUrl, join } from "@std/path";
import { textFlag } from "./cli/flags.ts";
import { InputError, runTask } from "./cli/task.ts";

const ROOT = fromFileUrl(new URL("../", import.meta.url));
/** Without the last two, the browser tools and the icons would be packed as well. */
const FLAGS = ["--allow-read", "--no-prompt", "--node-modules-dir=none", "--exclude-unused-npm"];

await runTask({
  name: "compile",
  summary: "Makes a stand-alone validator in bin/, with the shipped packs inside and permission only to read.",
  flags: { target: textFlag("T", `One of the targets of deno compile (default ${Deno.build.target})`) },
  async run({ target = Deno.build.target }) {
    const file = join(ROOT, "bin", target, target.includes("windows") ? "content-validate.exe" : "content-validate");
    const { success } = await new Deno.Command(Deno.execPath(), {
      args: ["compile", ...FLAGS, `--target=${target}`, `--output=${file}`, "tools/content_validate.ts"],
      cwd: ROOT,
      stderr: "inherit",
    }).output();
    if (!success) throw new InputError("deno compile failed, for the reason above.");
    return { json: { ok: true, file, target }, text: `Wrote ${file}` };
  },
});
