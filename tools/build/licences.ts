/** The notices that must go with every copy of the site. */
import { join } from "@std/path";
import { ROOT } from "./bundle.ts";

const ICONS = `Lorc, Delapouite and the other artists of https://game-icons.net, under CC BY 3.0
(https://creativecommons.org/licenses/by/3.0/). Their curves are simplified and rounded.`;

const RULES =
  `This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC,
under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). It is reworded and changed.`;

/** The last `node_modules` in a path, and the package's name after it. */
const PACKAGE = /^(.*node_modules\/((?:@[^/]+\/)?[^/]+))\//;

function read(...path: string[]): string {
  return Deno.readTextFileSync(join(ROOT, ...path)).trim();
}

function noticeOf(name: string, folder: string): string {
  // This build of the standard library has no licence file. Each of its modules names the holder, and the MIT licence.
  if (name === "deno-std") return read("LICENSE").replace(/^Copyright.*/m, "Copyright 2018-2026 the Deno authors");
  const file = [...Deno.readDirSync(join(ROOT, folder))].find(({ name }) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`The site holds ${name}, which has no licence file to go with it.`);
  return read(folder, file.name);
}

/** `inputs` are the files that were bundled, by their paths from the root. */
export function licencesText(inputs: readonly string[]): string {
  const folders = new Map(inputs.flatMap((input) => {
    const [, folder, name] = PACKAGE.exec(input) ?? [];
    return folder && name ? [[name, folder] as const] : [];
  }));
  const packages = [...folders].sort().map(([name, folder]) => [name, noticeOf(name, folder)]);
  return [["Theriapolis", read("LICENSE")], ["Icons", ICONS], ["Rules", RULES], ...packages]
    .map(([heading, notice]) => `== ${heading} ==\n\n${notice}\n`).join("\n");
}
