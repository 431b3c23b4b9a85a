import { assertEquals } from "@std/assert";
import { formatDice } from "../../../../core/math/dice.ts";
import { abilityModifier } from "../../../../core/rules/abilities.ts";
import { buildCharacter } from "../../../../core/rules/character/creation.ts";
import { levelForXp, proficiencyBonus, xpForLevel } from "../../../../core/rules/character/levels.ts";
import type { Character } from "../../../../core/rules/creature.ts";
import { type Sheet, sheetOf } from "../../../../core/rules/sheet.ts";
import { arena } from "../../../support/arena.ts";
import { content } from "../../../support/content.ts";

const CLUMSY = { STR: 15, DEX: 8, CON: 14, INT: 13, WIS: 12, CHA: 10 };

function hero(species: string, classId: string, changes: Partial<Character> = {}): Character {
  return { ...buildCharacter(content, { species, class: classId }), ...changes };
}

function sheet(character: Character): Sheet {
  return sheetOf(content, character);
}

function acOf(character: Character): number {
  return arena("aB", { B: character }).odds("B").ac.total;
}

/** The first attack against a wounded foe three tiles off, such as "+5 1d8+3". */
function blowOf(character: Character): string {
  const { odds, who } = arena("A..b", { A: character });
  who("b").hp--;
  const { toHit, dice, damageBonus } = odds("b");
  return `+${toHit.total} ${formatDice({ ...dice[0]!, bonus: damageBonus.total })}`;
}

Deno.test("a modifier is half of what a score is over 10, rounded down", () => {
  assertEquals([1, 8, 9, 10, 11, 12, 20].map(abilityModifier), [-5, -1, -1, 0, 0, 1, 5]);
});

Deno.test("a wolf Fangsworn adds clade and species to the array, and swings a versatile sword in two hands", () => {
  const wolf = hero("wolf", "fangsworn");
  assertEquals(sheet(wolf).scores, { STR: 15 + 1, DEX: 14, CON: 13 + 1, INT: 10, WIS: 12 + 1, CHA: 8 });
  assertEquals([sheet(wolf).maxHp, acOf(wolf), blowOf(wolf)], [10 + 2, 13 + 2, "+6 1d10+3"]);
  assertEquals(sheet(wolf).attacks.map(({ name }) => name), ["Rend-sword", "Bite"]);
});

Deno.test("a shield adds 2 to armour class and leaves one hand for a versatile weapon", () => {
  const equipment = { main_hand: "rend_sword", off_hand: "round_shield", body: "chain_shirt" };
  const wolf = hero("wolf", "fangsworn", { equipment });
  assertEquals([acOf(wolf), blowOf(wolf)], [13 + 2 + 2, "+6 1d8+3"]);
});

Deno.test("light armour adds all of Dexterity, medium at most 2, and heavy none for better or worse", () => {
  const inEach = (scores?: Character["scores"]) =>
    [undefined, "leather_jerkin", "chain_shirt", "ring_mail"].map((body) =>
      acOf({ ...buildCharacter(content, { species: "jackal", class: "shadow_pelt", scores }), equipment: { body } })
    );
  assertEquals(inEach(), [10 + 3, 11 + 3, 13 + 2, 14]);
  assertEquals(inEach(CLUMSY), [10 - 1, 11 - 1, 13 - 1, 14]);
});

Deno.test("a bear Feral adds Constitution to armour class only without armour, and reaches two tiles", () => {
  const bear = hero("brown_bear", "feral");
  assertEquals([sheet(bear).maxHp, acOf(bear)], [12 + 3, 10 + 1 + 3 + 1]);
  assertEquals(acOf({ ...bear, equipment: { body: "leather_jerkin" } }), 11 + 1 + 1);
  assertEquals(sheet(bear).attacks.map(({ range }) => range), [2, 2]);
});

Deno.test("a finesse weapon uses the better of Strength and Dexterity, a bow Dexterity, and teeth Strength", () => {
  const strong = (main_hand?: string) => hero("hound", "shadow_pelt", { scores: CLUMSY, equipment: { main_hand } });
  assertEquals(blowOf(hero("rabbit", "shadow_pelt")), "+5 1d8+3");
  assertEquals(["needle_blade", "shortbow", undefined].map(strong).map(blowOf), ["+4 1d8+2", "+1 1d6-1", "+4 1d6+2"]);
});

Deno.test("an untrained weapon adds no proficiency, and it and untrained armour give disadvantage", () => {
  const broker = hero("hound", "scent_broker", {
    scores: CLUMSY,
    equipment: { main_hand: "bone_splitter", body: "ring_mail" },
  });
  assertEquals(blowOf(broker), "+2 1d12+2");
  assertEquals(arena("Ab", { A: broker }).odds("b").edge.disadvantage, ["Untrained weapon", "Untrained in armour"]);
});

Deno.test("each level after the first adds the hit die's average, rounded up, and Constitution", () => {
  assertEquals(sheet(hero("wolf", "fangsworn", { level: 5 })).maxHp, 12 + 4 * (6 + 2));
});

Deno.test("levels and proficiency follow the fifth-edition table", () => {
  assertEquals([0, 299, 300, 899, 900, 6500, 354_999, 355_000, 1e7].map(levelForXp), [1, 1, 2, 2, 3, 5, 19, 20, 20]);
  assertEquals([2, 4, 20].map(xpForLevel), [300, 2700, 355_000]);
  assertEquals([1, 4, 5, 9, 13, 17, 20].map(proficiencyBonus), [2, 2, 3, 4, 5, 6, 6]);
});
