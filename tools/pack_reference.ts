import { fromFileUrl, join } from "@std/path";
import type { SourceFile } from "../content/mod.ts";
import { editorFiles } from "./authoring/editor_files.ts";
import { shippedSchema } from "./authoring/json_schema.ts";
import { referencePage } from "./authoring/reference.ts";
import { writeFiles } from "./authoring/write_files.ts";
import { switchFlag } from "./cli/flags.ts";
import { runTask } from "./cli/task.ts";

const ROOT = fromFileUrl(new URL("../", import.meta.url));

function isStale({ path, text }: SourceFile): boolean {
  try {
    return Deno.readTextFileSync(join(ROOT, path)) !== text;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return true;
    throw error;
  }
}

await runTask({
  name: "pack-reference",
  summary: "Writes docs/packs/reference.md and the JSON Schemas in .vscode/. Run it after changing a schema or an id.",
  flags: { check: switchFlag("Write nothing, and fail if a file is stale") },
  run({ check }) {
    const schema = shippedSchema();
    const page = { path: "docs/packs/reference.md", text: referencePage(schema) };
    const files = [page, ...editorFiles(schema, "/content/packs/*")];
    if (!check) writeFiles(ROOT, files);
    const stale = files.filter(isStale).map(({ path }) => path);
    const ok = stale.length === 0;
    const text = ok ? "The reference is fresh." : `Stale: ${stale.join(", ")}\nRun: deno task pack-reference`;
    return { json: { ok, stale }, text, failed: !ok };
  },
});
