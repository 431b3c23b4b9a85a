import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { referenceOf } from "../../../core/mod.ts";
import { checkName } from "../../../core/rules/checks.ts";
import { SKILL_ABILITIES, SKILLS } from "../../../core/rules/skills.ts";
import { runsOf } from "../../../game/ui/lexicon.ts";
import { content } from "../../support/content.ts";

const wordsIn = (text: string, about?: string) => runsOf(content, text, about).flatMap(({ word }) => word?.name ?? []);
const meaningOf = (text: string) => runsOf(content, text)[0]!.word!.meaning();

Deno.test("a rule word is found whole, once, and by its longest spelling", () => {
  assertEquals(wordsIn("Disadvantage on death saves; 3 temporary HP; disadvantage on DEX saves."), [
    "Disadvantage",
    "Death save",
    "Temporary HP",
    "DEX",
    "Save",
  ]);
  assertEquals(wordsIn("Recover the ACORN that was saved, spent and hidden."), []);
  assertEquals(wordsIn("Prone and Spent", "Prone"), ["Spent"]);
});

Deno.test("a word means what the reference says, and splitting loses no letter", () => {
  const articles = referenceOf(content);
  const said = new Map(articles.map(({ section, name, passages }) => [
    `${section} ${name}`,
    passages.map(({ text }) => text).join("\n").toLowerCase(),
  ]));
  for (const { text } of articles.flatMap(({ passages }) => passages)) {
    assertEquals(runsOf(content, text).map((run) => run.text).join(""), text);
  }
  for (const { name, terms } of content.rules.values()) {
    for (const term of terms) assertStringIncludes(said.get(`Rules ${name}`)!, meaningOf(term).toLowerCase());
  }
  assertEquals(meaningOf("Prone").toLowerCase(), said.get("Conditions Prone"));
  assertMatch(meaningOf("advantage"), /^Advantage rolls two d20[^\n]+$/);
  assertMatch(meaningOf("passive Perception"), /^Passive Perception is 10/);
});

Deno.test("every skill is explained with the ability that the rules roll it by", () => {
  for (const skill of SKILLS) assertStringIncludes(meaningOf(checkName(skill)), `of ${SKILL_ABILITIES[skill]}:`);
});

Deno.test("a pack's term is text, not a pattern, and content may have no rule words", () => {
  const page = { id: "odd", name: "Odd", icon: "talk", text: "First.\nA d.+( is odd.", terms: ["d.+("] };
  const odd = { ...content, conditions: new Map(), rules: new Map([["odd", page]]) };
  assertEquals(runsOf(odd, "dogs, d.+( too").map(({ word }) => word?.meaning()), [
    undefined,
    "A d.+( is odd.",
    undefined,
  ]);
  assert(runsOf({ ...odd, rules: new Map() }, "s, as it is").every(({ word }) => !word));
});
