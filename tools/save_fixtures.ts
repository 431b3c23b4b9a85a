import { existsSync } from "node:fs";
import { loadContent } from "../content/mod.ts";
import { SAVE_VERSION } from "../game/saves/header.ts";
import { seedFlag, switchFlag } from "./cli/flags.ts";
import { table } from "./cli/table.ts";
import { InputError, progress, runTask } from "./cli/task.ts";
import { fixtureFiles } from "./saves/fixtures.ts";

const FOLDER = `tests/fixtures/saves/format_${SAVE_VERSION}`;

await runTask({
  name: "save-fixtures",
  summary: `Plays a campaign, and keeps five saves from it in ${FOLDER} for every later version to open.`,
  flags: {
    seed: seedFlag,
    replace: switchFlag("Replace those that are there. Only for a format that is not released"),
  },
  run({ seed, replace }) {
    const folder = new URL(`../${FOLDER}/`, import.meta.url);
    if (existsSync(folder) && !replace) {
      throw new InputError(
        `${FOLDER} exists. Once a format is released its saves must stay, and a change needs a migration ` +
          "(docs/saves.md). Until then, remake them with --replace.",
      );
    }
    const files = fixtureFiles(loadContent(), seed, (done) => done % 100 === 0 && progress(`${done} commands`));
    Deno.mkdirSync(folder, { recursive: true });
    for (const [name, text] of files) Deno.writeTextFileSync(new URL(name, folder), text);
    const rows = [...files].map(([name, text]) => [`${FOLDER}/${name}`, Math.round(text.length / 1000)]);
    return { json: { folder: FOLDER, files: [...files.keys()] }, text: table([["Written", "KB"], ...rows]) };
  },
});
