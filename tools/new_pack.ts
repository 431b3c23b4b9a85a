import { basename, join } from "@std/path";
import { BASE_PACK, CLASSIC_PACK, loadPacks } from "../content/mod.ts";
import { shippedSchema } from "./authoring/json_schema.ts";
import { STARTER_ID, starterPack } from "./authoring/starter.ts";
import { writeFiles } from "./authoring/write_files.ts";
import { InputError, runTask, UsageError, userPath } from "./cli/task.ts";

/** The folder's name as an id, unless that will not do as one. */
function idFor(name: string): string {
  const id = name.normalize("NFD").toLowerCase().replace(/\p{M}/gu, "").replace(/[^a-z0-9]+/g, "_").replace(
    /^[^a-z]+|_$/g,
    "",
  );
  const manifest = { path: "pack.json", text: JSON.stringify({ id, name: id, version: "1" }) };
  const { content } = loadPacks([BASE_PACK, CLASSIC_PACK, { folder: id, files: [manifest] }], { prove: false });
  return content ? id : STARTER_ID;
}

await runTask({
  name: "new-pack",
  summary: "Writes a small working pack, with completion for VS Code, in a new or empty folder.",
  operands: "DIR",
  flags: {},
  run(_, [folder, ...others]) {
    if (!folder || others.length > 0) throw new UsageError("Name one folder for the pack.");
    const root = userPath(folder);
    Deno.mkdirSync(root, { recursive: true });
    // A new repository's .git is no obstacle.
    const held = [...Deno.readDirSync(root)].find(({ name }) => !name.startsWith(".") || name === ".vscode");
    if (held) throw new InputError(`${join(folder, held.name)} is there already. Name a new or empty folder.`);
    const id = idFor(basename(root));
    const files = starterPack(id, shippedSchema());
    writeFiles(root, files, { createNew: true });
    const word = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
    const text = [
      `Wrote the pack "${id}" in ${root}. Next:`,
      `  deno task content-validate ${word}`,
      `  deno task play --pack ${word}`,
      `The guide is ${join(folder, "guide.md")}.`,
    ];
    return { json: { id, folder: root, files: files.map(({ path }) => path) }, text: text.join("\n") };
  },
});
