import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { referenceOf } from "../../../core/mod.ts";
import { checkName } from "../../../core/rules/checks.ts";
import { SKILL_ABILITIES, SKILLS } from "../../../core/rules/skills.ts";
import { meaningsIn, type Reading, runsOf } from "../../../game/ui/lexicon.ts";
import { content } from "../../support/content.ts";

const wordsIn = (text: string, reading?: Reading) =>
  runsOf(content, text, reading).flatMap(({ word }) => word?.name ?? []);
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
  assertEquals(wordsIn("Prone and Spent", { about: "Prone" }), ["Spent"]);
});

Deno.test("in prose, a rule word that is also an everyday word is left alone", () => {
  const text = "Reach floor 2 and save the weak, for 24 XP and a short rest. Fenn is now Prone.";
  assertEquals(wordsIn(text, { isProse: true }), ["XP", "Short rest", "Prone"]);
  assertEquals(wordsIn(text), ["Reach", "Save", "Weak", "XP", "Short rest", "Prone"]);
});

Deno.test("words that share a paragraph have it said once", () => {
  assertEquals(meaningsIn(content, "Deception or Persuasion, and a song"), [meaningOf("Persuasion")]);
  assertEquals(meaningsIn(content, "A song"), []);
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
