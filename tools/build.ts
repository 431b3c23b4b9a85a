import { gzipSync } from "fflate";
import { loadContent } from "../content/mod.ts";
import { buildSite, writeSite } from "./build/site.ts";
import { table } from "./cli/table.ts";
import { runTask } from "./cli/task.ts";

await runTask({
  name: "build",
  summary: "Writes the game to dist/, ready for any static host and any sub-path.",
  flags: {},
  async run() {
    loadContent();
    const site = await buildSite();
    const folder = writeSite(site);
    const files = [...site].map(([name, bytes]) => ({ name, bytes: bytes.length, gzipped: gzipSync(bytes).length }));
    // There is a JSON Schema for each kind, and they would bury the rest.
    const rows = files.filter(({ name }) => !name.startsWith("schemas/")).map((
      { name, bytes, gzipped },
    ) => [name, Math.ceil(bytes / 1000), "KB", Math.ceil(gzipped / 1000), "KB gzipped"]);
    return { json: { folder, files }, text: `${table(rows)}\nWrote ${folder}` };
  },
});
