import { assert, assertEquals, assertNotEquals } from "@std/assert";
import * as fc from "fast-check";
import { sum } from "../../../../core/math/dice.ts";
import { checkChoices, faultsIn, type HeroChoices, parseSeed, previewHero, rollKey } from "../../../../core/mod.ts";
import { scoresFrom } from "../../../../core/rules/abilities.ts";
import { poolOf, throwsFor } from "../../../../core/rules/character/ability_scores.ts";
import { skillsOffered } from "../../../../core/rules/character/choices.ts";
import { isGoodFit } from "../../../../core/rules/character/fit.ts";
import { kitWith, scores } from "../../../support/kit.ts";

const ARRAY = { STR: 8, DEX: 10, CON: 12, INT: 13, WIS: 14, CHA: 15 };
const GREV: HeroChoices = { name: "Grev", species: "folk", class: "scout" };

function trait(id: string): unknown {
  return { id, name: id, modifiers: [{ type: "bonus", to: "ac", amount: 1 }] };
}

const rules = kitWith({
  clades: {
    folk: { languages: ["common"], traits: [trait("own")] },
    cats: {
      ability_mods: { DEX: 2 },
      languages: ["common", "purr"],
      traits: [trait("first"), trait("second")],
      detriments: [trait("flaw")],
    },
  },
  species: { cat: { clade_id: "cats" }, mouse: { clade_id: "folk", size: "small" } },
  items: { vest: { kind: "armor", proficiency: "light", ac: 11, sizes: ["medium"] } },
  backgrounds: { thief: { suits: ["scout"], skills: ["stealth"], kit: [{ item: "flint" }], feature: trait("sly") } },
  origins: { spy: { skills: ["insight"], feature: trait("wary") } },
  classes: {
    scout: {
      primary_ability: ["DEX"],
      ability_mods: { WIS: 1 },
      skills_choose: 2,
      skill_options: ["stealth", "survival", "nature", "athletics"],
      starting_items: [{ item: "knife", count: 3 }, { item: "bow" }, { item: "vest" }],
    },
  },
});

function refusalOf(changes: Partial<HeroChoices>): string | undefined {
  return checkChoices(rules, { ...GREV, ...changes })?.refused;
}

Deno.test("whatever is left out is chosen to suit the class", () => {
  const { sheet, character } = previewHero(rules, GREV);
  assertEquals(refusalOf({}), undefined);
  assertEquals([character?.background, sheet.skills], ["thief", ["stealth", "survival", "nature"]]);
  assertEquals(sheet.scores, { DEX: 15, CON: 14, WIS: 13 + 1, STR: 12, INT: 10, CHA: 8 });
});

Deno.test("a hero starts with the first thing listed for each slot, a pair in both hands, and the rest in the bag", () => {
  assertEquals(previewHero(rules, GREV).belongings.map(({ item, which, count }) => [item.id, which, count]), [
    ["knife", 0, 1],
    ["bow", 1, 1],
    ["flint", 2, 1],
    ["knife", "main_hand", 1],
    ["knife", "off_hand", 1],
    ["vest", "body", 1],
  ]);
});

Deno.test("starting gear is cut to fit", () => {
  const vestOf = (species: string) => previewHero(rules, { ...GREV, species }).character?.equipment.body;
  assertEquals(["mouse", "folk", "big_folk"].map((species) => vestOf(species)?.size), ["small", undefined, "large"]);
});

Deno.test("an unknown id is refused by name", () => {
  const unknown = [{ species: "x" }, { hybrid: "x" }, { class: "x" }, { background: "x" }, { origin: "x" }];
  assertEquals(
    unknown.map(refusalOf),
    ["species", "clade", "class", "background", "origin"].map((noun) => `There is no ${noun} "x".`),
  );
});

Deno.test("a hybrid has its second clade's first trait, detriments and tongue, but not its abilities", () => {
  const { sheet } = previewHero(rules, { ...GREV, hybrid: "cats", origin: "spy" });
  assertEquals(sheet.traits.map(({ id }) => id), ["own", "first", "flaw", "sly", "wary"]);
  assertEquals([sheet.particulars?.languages, sheet.scores.DEX], [["common", "purr"], 15]);
  assertEquals(refusalOf({ hybrid: "folk" }), "A hybrid's second clade is not its own.");
});

Deno.test("scores are the standard array in any order, as numbers", () => {
  assertEquals(refusalOf({ scores: ARRAY }), undefined);
  for (const STR of [15, 9, NaN, JSON.parse('"8"')]) {
    assertEquals(refusalOf({ scores: { ...ARRAY, STR } }), "Use each of 15, 14, 13, 12, 10, 8 once.");
  }
});

Deno.test("bought scores run from 8 to 15 and cost exactly 27 points, with 14 and 15 dearer", () => {
  const buying = (bought: Record<string, number>) =>
    refusalOf({ scoring: { method: "point_buy" }, scores: scoresFrom((ability) => bought[ability] ?? 8) });
  assertEquals(buying({ STR: 15, DEX: 15, CON: 15 }), undefined);
  assertEquals(buying({ STR: 15, DEX: 15, CON: 14 }), "Spend 2 more points.");
  assertEquals(buying({ STR: 15, DEX: 15, CON: 15, INT: 9 }), "That is 1 point too many.");
  for (const STR of [7, 16, 9.5]) assertEquals(buying({ STR }), "A bought score is from 8 to 15.");
});

Deno.test("rolled scores are the best three of 4d6, and hang on both the seed and the entropy", async () => {
  const [otter, heron] = [parseSeed("otter"), parseSeed("heron")];
  assertEquals(throwsFor(rollKey(otter, 5)), throwsFor(rollKey(otter, 5)));
  for (const other of [rollKey(otter, 6), rollKey(heron, 5)]) {
    assertNotEquals(throwsFor(other), throwsFor(rollKey(otter, 5)));
  }
  await fc.assert(
    fc.property(fc.integer(), (key) => {
      const kept = throwsFor(key).map((dice) => sum(dice) - Math.min(...dice));
      assertEquals(poolOf({ method: "roll", key }).toSorted(), kept.toSorted());
    }),
    { seed: 1 },
  );
  const all = Array.from({ length: 2000 }, (_, ms) => poolOf({ method: "roll", key: rollKey(otter, ms) })).flat();
  assert(Math.abs(sum(all) / all.length - 15869 / 1296) < 0.1);
});

Deno.test("only the scores that were rolled can be given out", () => {
  const scoring = { method: "roll", key: 7 } as const;
  const { character } = previewHero(rules, { ...GREV, scoring });
  assertEquals(refusalOf({ scoring, scores: character?.scores }), undefined);
  assertEquals(refusalOf({ scoring, scores: scores({ STR: 18 }) }), `Use each of ${poolOf(scoring).join(", ")} once.`);
});

Deno.test("skills are so many of the class's, none twice and none that the past already gives", () => {
  assertEquals(refusalOf({ skills: ["athletics", "nature"] }), undefined);
  assertEquals(refusalOf({ skills: ["nature"] }), "Choose 1 more skill.");
  assertEquals(refusalOf({ skills: ["nature", "survival", "athletics"] }), "Choose only 2 skills.");
  for (const stray of ["stealth", "nature", "arcana"] as const) {
    assertEquals(refusalOf({ skills: ["nature", stray] }), `"${stray}" is not a skill left to choose.`);
  }
});

Deno.test("a skill that a trait teaches is not offered again", () => {
  const nosy = kitWith({
    clades: { folk: { traits: [{ id: "nose", name: "Nose", grants: { skills: ["survival"] } }] } },
  });
  assertEquals(skillsOffered({ ...rules, clades: nosy.clades }, GREV).options, ["nature", "athletics"]);
});

Deno.test("a name has 1 to 24 characters on one line, not counting the space round it", () => {
  assertEquals(refusalOf({ name: " \t" }), "Your hero needs a name.");
  assertEquals(refusalOf({ name: ` ${"🐺".repeat(24)} ` }), undefined);
  assertEquals(refusalOf({ name: "a".repeat(25) }), "A name has 24 characters at most.");
  assertEquals(refusalOf({ name: "a\nb" }), "A name is one line of printable text.");
  assertEquals(previewHero(rules, { ...GREV, name: " Grev " }).name, "Grev");
});

Deno.test("token colours go on the sheet, and must be colours", () => {
  const colours = { disc: "#102030", figure: "#ffeedd" };
  assertEquals(previewHero(rules, { ...GREV, colours }).sheet.look, {
    icon: "wolf-head",
    colour: "#102030",
    figure: "#ffeedd",
  });
  assertEquals(refusalOf({ colours: { ...colours, disc: "url(x)" } }), 'A colour is like "#7a9b4e".');
});

Deno.test("each fault is put down to its own part", () => {
  const faults = faultsIn(rules, { ...GREV, name: "", skills: [], scores: scores({}), levels: [{ subclass: "x" }] });
  assertEquals(faults.map(({ part }) => part), ["scores", "skills", "levels", "name"]);
});

Deno.test("any JSON in place of a choice is judged, and what passes makes a hero", async () => {
  const fields = ["name", "species", "hybrid", "background", "scoring", "scores", "skills", "colours", "levels"];
  const junk = fc.oneof(
    fc.constantFrom(null, 0, "", false, [], {}, [null], [{ raise: null }], [{ powers: 3 }]),
    fc.jsonValue(),
  );
  await fc.assert(
    fc.property(fc.constantFrom(...fields), junk, (field, value) => {
      const choices = { ...GREV, [field]: value };
      if (!checkChoices(rules, choices)) assert(previewHero(rules, choices).hp > 0);
    }),
    { seed: 1, numRuns: 600 },
  );
});

Deno.test("a species fits a class when it raises what the class needs", () => {
  assertEquals(["cat", "folk"].map((species) => isGoodFit(rules, species, "scout")), [true, false]);
});
