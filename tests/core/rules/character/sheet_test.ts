import { assertEquals } from "@std/assert";
import { formatDice } from "../../../../core/math/dice.ts";
import { abilityModifier } from "../../../../core/rules/abilities.ts";
import { levelForXp, proficiencyBonus, xpForLevel } from "../../../../core/rules/character/levels.ts";
import type { Character } from "../../../../core/rules/character/character.ts";
import { sheetOf } from "../../../../core/rules/sheet.ts";
import { arena } from "../../../support/arena.ts";
import { KIT, kitRules, kitWith, scores, soldier } from "../../../support/kit.ts";

const CLUMSY = { scores: scores({ STR: 15, DEX: 8 }) };
const NIMBLE = { scores: scores({ DEX: 16 }) };

function acOf(is: Character): number {
  return arena("aB", { B: { is } }, KIT).odds("B").ac.total;
}

/** The first attack, such as "+5 1d8+3". */
function blowOf(is: Character): string {
  const { bonus, dice, damageBonus } = arena("Ab", { A: { is } }, KIT).odds("b");
  return `+${bonus.total} ${formatDice({ ...dice[0]!, bonus: damageBonus.total })}`;
}

Deno.test("a modifier is half of what a score is over 10, rounded down", () => {
  assertEquals([1, 8, 9, 10, 11, 12, 20].map(abilityModifier), [-5, -1, -1, 0, 0, 1, 5]);
});

Deno.test("clade and species are added to the scores, up to 20", () => {
  const rules = kitWith({
    clades: { folk: { ability_mods: { STR: 4, WIS: 1 } } },
    species: { folk: { clade_id: "folk", ability_mods: { STR: 2, DEX: -1 } } },
  });
  assertEquals(sheetOf(rules, soldier()).scores, scores({ STR: 20, DEX: 13, WIS: 11 }));
});

Deno.test("a versatile weapon is swung in two hands, unless a shield takes one and adds to armour class", () => {
  const [free, shielded] = [soldier({ main_hand: "blade" }), soldier({ main_hand: "blade", off_hand: "board" })];
  assertEquals([acOf(free), blowOf(free)], [10 + 2, "+5 1d10+3"]);
  assertEquals([acOf(shielded), blowOf(shielded)], [10 + 2 + 2, "+5 1d8+3"]);
});

Deno.test("light armour adds all of Dexterity, medium at most 2, and heavy none for better or worse", () => {
  const inEach = (changes: Partial<Character>) =>
    [undefined, "jerkin", "mail", "plate"].map((body) => acOf(soldier(body ? { body } : {}, changes)));
  assertEquals(inEach(NIMBLE), [10 + 3, 11 + 3, 13 + 2, 16]);
  assertEquals(inEach(CLUMSY), [10 - 1, 11 - 1, 13 - 1, 16]);
});

Deno.test("a Large body reaches two tiles, and a long weapon adds one", () => {
  const reachOf = (species: string, main_hand: string) =>
    sheetOf(kitRules, soldier({ main_hand }, { species })).attacks[0]?.range;
  assertEquals([reachOf("folk", "blade"), reachOf("folk", "pike")], [1, 2]);
  assertEquals([reachOf("big_folk", "blade"), reachOf("big_folk", "pike")], [2, 3]);
});

Deno.test("a finesse weapon uses the better of Strength and Dexterity, and a bow Dexterity", () => {
  assertEquals([NIMBLE, CLUMSY].map((one) => blowOf(soldier({ main_hand: "knife" }, one))), ["+5 1d4+3", "+4 1d4+2"]);
  assertEquals(blowOf(soldier({ main_hand: "bow" }, CLUMSY)), "+1 1d6-1");
});

Deno.test("a class that attacks with its primary ability uses the best of those, even where STR or DEX is higher", () => {
  const setup = { ...KIT, classes: { soldier: { primary_ability: ["WIS", "CHA"], attacks_with_primary: true } } };
  const devout = { scores: scores({ STR: 18, DEX: 16, WIS: 12, CHA: 14 }) };
  const term = { label: "CHA", value: 2 };
  for (const main_hand of ["blade", "knife", "bow", undefined]) {
    const is = soldier(main_hand ? { main_hand } : {}, devout);
    const { bonus, damageBonus } = arena("Ab", { A: { is } }, setup).odds("b");
    assertEquals([bonus.terms, damageBonus.terms[0]], [[term, { label: "Proficiency", value: 2 }], term], main_hand);
  }
  const { attacks } = sheetOf(kitWith(setup), soldier({ main_hand: "knife", off_hand: "knife" }, devout));
  assertEquals(
    attacks.map(({ id, toHit, damageBonus }) => [id, toHit[0]?.label, damageBonus[0]?.label === "CHA"]),
    [["main_hand", "CHA", true], ["off_hand", "CHA", false], ["unarmed", "CHA", true], ["thrown", "CHA", true]],
  );
});

Deno.test("nimble natural weapons use DEX only where it is better than the ability that the class attacks with", () => {
  const rules = kitWith({
    classes: {
      soldier: {
        primary_ability: ["CHA"],
        attacks_with_primary: true,
        level_table: [{ level: 1, features: ["quick"] }],
        feature_definitions: { quick: { name: "Quick", grants: { nimble_natural_weapons: true } } },
      },
    },
  });
  const abilityAt = (DEX: number) =>
    sheetOf(rules, soldier({}, { scores: scores({ DEX, CHA: 14 }) })).attacks[0]?.toHit[0];
  assertEquals([12, 16].map(abilityAt), [{ label: "CHA", value: 2 }, { label: "DEX", value: 3 }]);
});

Deno.test("an untrained weapon adds no proficiency, and it and untrained armour give disadvantage", () => {
  const setup = { ...KIT, classes: { soldier: { weapon_proficiencies: ["simple"], armor_proficiencies: [] } } };
  const { bonus, edge } = arena("Ab", { A: { is: soldier({ main_hand: "blade", body: "plate" }) } }, setup).odds("b");
  assertEquals([bonus.total, edge.disadvantage], [3, ["Untrained weapon", "Untrained in armour"]]);
});

Deno.test("the first level gives the whole hit die, and each after it the average rounded up, with Constitution", () => {
  const maxHpAt = (level: number) => sheetOf(kitRules, soldier({}, { level, scores: scores({ CON: 14 }) })).maxHp;
  assertEquals([1, 5].map(maxHpAt), [10 + 2, 12 + 4 * (6 + 2)]);
});

Deno.test("MP holds from one row of the class table until a later row gives more", () => {
  const rules = kitWith({
    classes: { soldier: { level_table: [{ level: 2, mp: 4 }, { level: 3 }, { level: 5, mp: 9 }] } },
  });
  assertEquals([1, 2, 4, 5].map((level) => sheetOf(rules, soldier({}, { level })).maxMp), [0, 4, 4, 9]);
});

Deno.test("levels and proficiency follow the fifth-edition table", () => {
  assertEquals([0, 299, 300, 899, 900, 6500, 354_999, 355_000, 1e7].map(levelForXp), [1, 1, 2, 2, 3, 5, 19, 20, 20]);
  assertEquals([2, 4, 20].map(xpForLevel), [300, 2700, 355_000]);
  assertEquals([1, 4, 5, 9, 13, 17, 20].map(proficiencyBonus), [2, 2, 3, 4, 5, 6, 6]);
});
