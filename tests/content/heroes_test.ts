/** What the base pack promises of heroes. */
import { assert, assertEquals, assertMatch } from "@std/assert";
import { formatDice } from "../../core/math/dice.ts";
import { previewHero } from "../../core/mod.ts";
import { featuresAt, isChoice } from "../../core/rules/character/features.ts";
import { isGoodFit } from "../../core/rules/character/fit.ts";
import { ENHANCER_SLOTS, slotsFor } from "../../core/rules/items/equipment.ts";
import { SLOTS } from "../../core/rules/items/item.ts";
import { describePower, SCHOOLS } from "../../core/rules/powers/power.ts";
import { sourcesOf } from "../../core/play/crafts/sources.ts";
import { content } from "../support/content.ts";
import { assertLevelsToTheTop, assertNoDullLevel, assertStartsReady, copiesAmong, heroOf } from "./callings.ts";

const classes = [...content.classes.values()];
const subclasses = [...content.subclasses.values()];
const species = [...content.species.values()];
const items = [...content.items.values()];

Deno.test("there are 21 species, 12 backgrounds, 24 talents, 150 items and 100 powers, and two origins", () => {
  const schooled = [...content.powers.values()].filter(({ school }) => school);
  assert(species.length >= 21 && content.talents.size >= 24 && items.length >= 150 && schooled.length >= 100);
  assertEquals([content.backgrounds.size, [...content.origins.keys()]], [12, ["smuggler", "detective"]]);
  assertEquals(new Set(schooled.map(({ school }) => school)), new Set(Object.keys(SCHOOLS)));
  // Plain goods differ only in what they are worth and weigh.
  const working = items.filter((item) => item.kind !== "gear" || item.slot);
  assertEquals([schooled, [...content.talents.values()], working].flatMap(copiesAmong), []);
});

Deno.test("every species with every class starts whole, unhindered and armed, and levels to 20 by valid choices", () => {
  for (const [taste, { id: speciesId }] of species.entries()) {
    for (const { id: classId } of classes) {
      const choices = { ...heroOf(classId, speciesId), origin: "smuggler" };
      assertStartsReady(content, choices);
      assertLevelsToTheTop(content, choices, taste);
    }
  }
});

Deno.test("every level of every subclass brings something, and every power to learn is a real choice", () => {
  for (const { id } of classes) assertNoDullLevel(content, id);
});

Deno.test("no feature of a class or subclass, and no power, is mere flavour", () => {
  const features = [...classes, ...subclasses].flatMap(({ feature_definitions }) => Object.values(feature_definitions));
  const flavour = [...features, ...content.powers.values()].filter((one) => "flavour" in one && one.flavour);
  assertEquals(flavour.map(({ id }) => id), []);
});

Deno.test("a Fangsworn chooses among five fighting styles", () => {
  const [style] = featuresAt(content.classes.get("fangsworn")!, 1).filter(isChoice);
  assertEquals(style?.options.toSorted(), [
    "duelist",
    "fang_and_blade",
    "great_weapon",
    "natural_predator",
    "shieldwall",
  ]);
});

Deno.test("each class has its founding features from level 1", () => {
  const powerOf = (classId: string, id: string) =>
    previewHero(content, heroOf(classId)).powers.find((power) => power.id === id)!;
  const textOf = (classId: string, id: string) => describePower({ ...content, level: 1 }, powerOf(classId, id));
  assertMatch(textOf("claw_wright", "field_repair"), /^Action.* You or an ally in reach: heal 1d8\+INT\.$/);
  assertMatch(textOf("muzzle_speaker", "voice_of_the_pack"), /^Bonus action · .* a fight\. An ally within 6 tiles/);
  assertMatch(textOf("feral", "feral_rage"), /twice a fight/);
  assertMatch(textOf("bulwark", "sentinel_stance"), /^Bonus action/);
  assertMatch(textOf("fangsworn", "claw_and_steel"), /a natural attack/);
  assert(powerOf("bulwark", "guardians_mark") && powerOf("covenant_keeper", "mark_of_the_oath"));
  assertEquals(content.conditions.get("oath_marked")?.modifiers, [{ type: "bonus", to: "attacks_against", amount: 2 }]);
  const traitsOf = (classId: string) => previewHero(content, heroOf(classId)).sheet.traits;
  assertEquals(
    traitsOf("shadow_pelt").find(({ id }) => id === "sneak_attack")?.modifiers.map((one) =>
      "dice" in one && formatDice(one.dice)
    ),
    ["1d6"],
  );
  assert(traitsOf("feral").some(({ id }) => id === "unarmored_defense"));
  assert(traitsOf("claw_wright").some(({ grants }) => grants?.refits_gear));
});

Deno.test("every class has species and backgrounds that suit it", () => {
  const backgrounds = [...content.backgrounds.values()];
  const unsuited = classes.filter(({ id }) =>
    species.filter((one) => isGoodFit(content, one.id, id)).length < 2 ||
    !backgrounds.some(({ suits }) => suits.includes(id))
  );
  assertEquals(unsuited.map(({ id }) => id), []);
});

Deno.test("every clade has a tongue and a detriment, and every species a natural weapon that grows and can be enhanced", () => {
  assert(
    [...content.clades.values()].every(({ languages, detriments }) => languages.length > 1 && detriments.length > 0),
  );
  for (const { id, traits } of species) {
    const { part, scaling_levels = [] } = traits.find(({ natural_weapon }) => natural_weapon)?.natural_weapon ?? {};
    assert(scaling_levels.length > 0 && items.some((item) => item.kind === "enhancer" && item.part === part), id);
  }
});

Deno.test("every background has skills, and carries the tools that it is trained in", () => {
  for (const { id, skills, tools, kit } of content.backgrounds.values()) {
    const isUseful = (tool: string) =>
      items.some((item) => item.id === tool && item.kind === "gear" && item.aids.length > 0);
    assert(skills.length > 0 && tools.length > 0, id);
    assert(tools.every((tool) => isUseful(tool) && kit.some(({ item }) => item === tool)), id);
  }
});

Deno.test("there is something for every slot, and every item can be come by", () => {
  const filled = items.flatMap((item) =>
    item.kind === "enhancer" ? [ENHANCER_SLOTS[item.part]] : slotsFor(item, { traits: [] })
  );
  assertEquals(new Set(filled), new Set(SLOTS));
  const dropped = [...content.npc_templates.values()].flatMap(({ loot_table = "loot_pockets" }) =>
    content.loot_tables.get(loot_table)!.entries.flatMap(({ item, one_of }) => [item, ...one_of])
  );
  const kits = [...content.backgrounds.values(), ...content.origins.values()].flatMap(({ kit }) => kit);
  const given = [...classes.flatMap(({ starting_items }) => starting_items), ...kits].map(({ item }) => item);
  const sold = [...content.shops.values()].flatMap(({ stock }) => stock.flatMap(({ items }) => items));
  const stashed = [...content.contraband.values()].map(({ item }) => item);
  const isFound = (id: string) =>
    [...dropped, ...given, ...sold, ...stashed].includes(id) || sourcesOf(content, id).length > 0;
  assertEquals(items.map(({ id }) => id).filter((id) => !isFound(id)), []);
});

Deno.test("each fighting style that needs a kind of arms starts with them", () => {
  const armed = (style: string) => {
    const levels = [{ options: { fighting_style: style } }];
    const { ac, attacks: [first] } = previewHero(content, { ...heroOf("fangsworn"), levels });
    return [...ac.terms, ...first!.damageBonus.terms].map(({ label }) => label);
  };
  for (const style of ["duelist", "shieldwall", "great_weapon"]) {
    assert(armed(style).includes(content.classes.get("fangsworn")!.feature_definitions[style]!.name), style);
  }
});
