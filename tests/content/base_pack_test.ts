import { assert, assertEquals } from "@std/assert";
import { BASE_PACK, loadPacks } from "../../content/mod.ts";
import { content } from "../support/content.ts";

Deno.test("the base pack has not so much as a warning", () => {
  assertEquals(loadPacks([BASE_PACK]).problems, []);
});

Deno.test("there are 7 clades, at least 19 species and 8 classes", () => {
  assertEquals([content.clades.size, content.classes.size], [7, 8]);
  assert(content.species.size >= 19);
});

Deno.test("every clade has a species to play", () => {
  assertEquals(new Set([...content.species.values()].map(({ clade_id }) => clade_id)), new Set(content.clades.keys()));
});

Deno.test("there are at least 12 biomes and 6 factions", () => {
  assert(content.biomes.size >= 12);
  assert(content.factions.size >= 6);
});
