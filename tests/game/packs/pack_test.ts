import { assertEquals } from "@std/assert";
import { idsOf, type Pack, packsForSave, withoutNeeding, withRequired } from "../../../game/packs/pack.ts";

const PACKS = Object.entries({ wings: ["moths"], moths: ["base", "lamps"], lamps: ["base"], rags: ["rags"] }).map((
  [id, requires],
): Pack => ({ manifest: { id, name: id, version: "1", requires }, from: "installed", additions: [], warnings: [] }));

Deno.test("a pack comes on after all that it requires, once each", () => {
  assertEquals(idsOf(withRequired(PACKS, ["rags", "wings", "gone", "lamps"])), ["rags", "lamps", "moths", "wings"]);
});

Deno.test("a pack goes off with whatever needs it, however remotely", () => {
  assertEquals(idsOf(withoutNeeding(PACKS, ["lamps"])), ["rags"]);
  assertEquals(idsOf(withoutNeeding(PACKS, ["wings"])), ["moths", "lamps", "rags"]);
});

Deno.test("a save has what its packs have since come to require, and does without one whose requirement is not here", () => {
  assertEquals(idsOf(packsForSave(PACKS, ["base", "moths", "gone"], ["base"])), ["lamps", "moths"]);
  const lampless = PACKS.filter(({ manifest }) => manifest.id !== "lamps");
  assertEquals(idsOf(packsForSave(lampless, ["base", "wings", "rags"], ["base"])), ["rags"]);
});
