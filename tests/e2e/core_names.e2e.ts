import { assert, assertEquals } from "@std/assert";
import { content } from "../support/content.ts";

/** Words of the rules' own vocabulary that the base pack happens to use as ids too. */
const VOCABULARY: readonly string[] = ["flee", "stabilise", "parley", "halt", "healer", "tongue"];
const COMMENTS = /\/\*[^]*?\*\/|\/\/.*/g;
/** It lists the ways of drawing a fixture, and an item such as a torch may have the name of one. */
const FIXTURE_LOOKS = /const FIXTURE_LOOKS = \[[^\]]*\]/;

function* sourcesIn(folder: URL): Generator<URL> {
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    if (isDirectory) yield* sourcesIn(new URL(`${name}/`, folder));
    else if (name.endsWith(".ts")) yield new URL(name, folder);
  }
}

Deno.test("no file in core names a creature, power or item of the base pack", () => {
  const { npc_templates, species, classes, powers, items } = content;
  const names = [npc_templates, species, classes, powers, items]
    .flatMap((table) => [...table.values()].filter(({ id }) => !VOCABULARY.includes(id)))
    .flatMap(({ id, name }) => [id, name]);
  const files = [...sourcesIn(new URL("../../core/", import.meta.url))];
  const found = files.flatMap((file) => {
    const code = Deno.readTextFileSync(file).replace(COMMENTS, "").replace(FIXTURE_LOOKS, "");
    return names.filter((name) => code.includes(`"${name}"`)).map((name) => `${file.pathname}: ${name}`);
  });
  assert(files.length > 0);
  assertEquals(found, []);
});
