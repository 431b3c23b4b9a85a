import { assert, assertEquals } from "@std/assert";
import { checkChoices, createHero, type HeroChoices } from "../../../../core/rules/character/creation.ts";
import { countIn } from "../../../../core/rules/items/bag.ts";
import { sheetOf } from "../../../../core/rules/sheet.ts";
import { content } from "../../../support/content.ts";
import { kitRules } from "../../../support/kit.ts";

const GREV: HeroChoices = { name: "Grev", species: "wolf", class: "fangsworn" };
const ARRAY = { STR: 8, DEX: 10, CON: 12, INT: 13, WIS: 14, CHA: 15 };
const SOMEWHERE = { x: 0, y: 0, level: 0, span: 1 };

function refusalOf(changes: Partial<HeroChoices>): string | undefined {
  return checkChoices(content, { ...GREV, ...changes })?.refused;
}

Deno.test("every species can take every class, and starts whole, armed, and trained in what it carries", () => {
  for (const species of content.species.keys()) {
    for (const classId of content.classes.keys()) {
      const choices = { ...GREV, species, class: classId };
      assertEquals(checkChoices(content, choices), undefined);
      const { build, hp, bag } = createHero(content, "hero", choices, SOMEWHERE);
      const { maxHp, attacks } = sheetOf(content, build);
      assertEquals([hp, attacks[0]?.id], [maxHp, "main_hand"]);
      assertEquals(attacks.flatMap(({ drawbacks }) => drawbacks), [], `${species} ${classId}`);
      assert(build.kind === "character" && Object.values(build.equipment).every((item) => countIn(bag, item) > 0));
    }
  }
});

Deno.test("of two things for one slot, a hero starts with the first that the class lists", () => {
  const { build } = createHero(kitRules, "hero", { ...GREV, class: "soldier" }, SOMEWHERE);
  assertEquals(build.kind === "character" && build.equipment, { main_hand: "blade", body: "mail" });
});

Deno.test("an unknown species or class is refused by name", () => {
  assertEquals(refusalOf({ species: "dragon" }), 'There is no species "dragon".');
  assertEquals(refusalOf({ class: "wizard" }), 'There is no class "wizard".');
});

Deno.test("scores are the standard array in any order, as numbers", () => {
  assertEquals(refusalOf({ scores: ARRAY }), undefined);
  for (const STR of [15, 9, NaN, JSON.parse('"8"')]) {
    assertEquals(refusalOf({ scores: { ...ARRAY, STR } }), "Use each of 15, 14, 13, 12, 10, 8 once.");
  }
});

Deno.test("a name has 1 to 24 characters, not counting the space round it", () => {
  assertEquals(refusalOf({ name: " \t" }), "Your hero needs a name.");
  assertEquals(refusalOf({ name: ` ${"🐺".repeat(24)} ` }), undefined);
  assertEquals(refusalOf({ name: "a".repeat(25) }), "A name has 24 characters at most.");
  assertEquals(createHero(content, "hero", { ...GREV, name: " Grev " }, SOMEWHERE).name, "Grev");
});
