import { assert, assertEquals, assertMatch } from "@std/assert";
import { readChecked, tablesOf, writeChecked } from "../../content/checked.ts";
import { type CheckedPacks, outlineOf } from "../../content/load/outline.ts";
import { summaryOf } from "../../content/load/summary.ts";
import { BASE_PACK, CLASSIC_PACK, loadPacks, type Problem } from "../../content/mod.ts";
import { digest } from "../../core/math/digest.ts";
import type { Content } from "../../core/play/content.ts";
import { content } from "../support/content.ts";
import { gear, lootOf, packOf, withBase } from "./packs.ts";

/** As the page has it: through text, and with none of its files. */
const onto: CheckedPacks = {
  content: readChecked(writeChecked(content)),
  outlines: [JSON.parse(JSON.stringify(outlineOf(BASE_PACK)))],
};

function digestOf(loaded: Content): unknown {
  return [loaded.packs, [...tablesOf(loaded)].map(([kind, table]) => [kind, digest([...table])])];
}

Deno.test("packs loaded onto checked content make the content that the validator does", () => {
  const items = [gear("lamp", { name: "Lamp" }), gear("sling", { name: "Rag", override: true })];
  const moths = packOf("moths", { "items.json": items, "loot_tables.json": lootOf("motes", "lamp") }, ["classic"]);
  const classic = loadPacks([CLASSIC_PACK], { onto, prove: false }).content!;
  const added = writeChecked(classic, onto.content);
  assert(added.includes('"id":"wizard"') && !added.includes('"id":"fangsworn"'));

  const shipped = { content: readChecked(added, onto.content), outlines: [...onto.outlines, outlineOf(CLASSIC_PACK)] };
  const layered = loadPacks([moths], { onto: shipped, prove: false });
  const whole = loadPacks([BASE_PACK, CLASSIC_PACK, moths], { prove: false });
  assertEquals(layered.problems, whole.problems);
  assertEquals(digestOf(layered.content!), digestOf(whole.content!));
  assertEquals(summaryOf(moths, layered.content!).additions, [
    { kind: "items", added: ["Lamp"], replaced: ["Rag"] },
    { kind: "loot_tables", added: ["motes"], replaced: [] },
  ]);
});

Deno.test("they have the validator's problems too, and one in a checked entry is placed at its id", () => {
  const [subclass] = [...content.companions.values()].map((companion) => content.subclasses.get(companion.subclass)!);
  const otherClass = [...content.classes.keys()].find((id) => id !== subclass!.class_id);
  const written = BASE_PACK.files.filter(({ path }) => path.startsWith("subclasses/"))
    .flatMap(({ text }) => JSON.parse(text)).find(({ id }) => id === subclass!.id);
  const packs = [
    packOf("moths", {
      "items.json": [gear("sling"), gear("slingg", { override: true }), gear("lamp", { weight_lb: "2" })],
      "loot_tables.json": lootOf("motes", "slign"),
      "subclasses.json": { ...written, class_id: otherClass, override: true },
    }, ["bass"]),
    packOf("base", {}),
  ];
  const isInBase = ({ file }: Problem) => file.startsWith(BASE_PACK.folder);
  const comparable = (problem: Problem) => isInBase(problem) ? [problem.file, problem.message] : problem;
  const [layered, whole] = [loadPacks(packs, { onto }), withBase(...packs)];
  assertEquals(layered.problems.map(comparable), whole.problems.map(comparable));
  assertEquals([layered.content, layered.counts], [undefined, whole.counts]);
  assert(layered.problems.filter((problem) => !isInBase(problem)).length >= 6);

  const { file, line, excerpt, caret } = layered.problems.find(isInBase)!;
  const { text } = BASE_PACK.files.find(({ path }) => file.endsWith(`/${path}`))!;
  assert(text.split("\n")[line - 1]!.includes(excerpt));
  assertMatch(`${excerpt.slice(0, caret)}^${excerpt.slice(caret)}`, /^"id": \^"\w+"$/);
});
