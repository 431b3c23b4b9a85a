import { assertEquals } from "@std/assert";
import { formatDice } from "../../../../core/math/dice.ts";
import { cardOf } from "../../../../core/play/views/cards.ts";
import type { Character } from "../../../../core/rules/character/character.ts";
import { checkTest } from "../../../../core/rules/checks.ts";
import { arena } from "../../../support/arena.ts";
import { KIT, type Outfit, scores, soldier } from "../../../support/kit.ts";
import type { Extras } from "../../../support/rules.ts";

const MEDIUM = { sizes: ["medium"] };
const SHIRT = { kind: "armor", proficiency: "medium", ac: 13, max_dex: 2, ...MEDIUM };
const BITE = { name: "Bite", damage: "1d8", type: "piercing", part: "fangs", scaling_levels: [5, 11, 17] };

const SETUP: Extras = {
  ...KIT,
  clades: { folk: { traits: [{ id: "jaws", name: "Jaws", natural_weapon: BITE }] } },
  species: {
    ...KIT.species,
    wolf: { clade_id: "folk", size: "medium_large" },
    mouse: { clade_id: "folk", size: "small" },
  },
  backgrounds: { locksmith: { tools: ["picks"], feature: { id: "x", name: "X", description: "X.", flavour: true } } },
  items: {
    ...KIT.items,
    shirt: SHIRT,
    laced_shirt: { ...SHIRT, adaptive: true },
    slabs: { ...SHIRT, proficiency: "heavy", min_str: 15 },
    sword: { ...KIT.items?.blade, ...MEDIUM },
    keen_sword: { ...KIT.items?.blade, to_hit: 1, crit_range: 1 },
    caps: { kind: "enhancer", part: "fangs", to_hit: 1, damage_bonus: 2, crit_range: 1, damage_type: "cold" },
    belt: {
      kind: "gear",
      slot: "pack",
      traits: [{ id: "might", name: "Might", grants: { ability_mods: { STR: 2 }, carry_lb: 40 } }],
    },
    picks: { kind: "gear", aids: ["sleight_of_hand"] },
  },
};

function dressed(worn: Outfit, changes: Partial<Character> & { level?: number } = {}, setup = SETUP) {
  const is = soldier(worn, changes);
  const fight = arena(is.species === "big_folk" ? "AAb\nAA." : "Ab", { A: { is } }, setup);
  return { ...fight, card: cardOf(fight.battle, fight.who("A")) };
}

function blowOf({ card }: ReturnType<typeof dressed>): string {
  const { attack, toHit, damageBonus } = card.attacks[0]!;
  return `+${toHit.total} ${formatDice({ ...attack.dice, bonus: damageBonus.total })} ${attack.type}`;
}

Deno.test("armour of the wrong size is 2 AC worse, 5 ft slower and awkward, unless it is adaptive or has been cut to fit", () => {
  const figures = (species: string, body: Outfit["body"]) => {
    const { card, battle, who } = dressed({ body }, { species });
    return [card.ac.total, card.speedFeet.total, checkTest(battle, who("A"), "stealth").mode];
  };
  const [snug, loose] = [[15, 30, "normal"], [13, 25, "disadvantage"]];
  assertEquals(["folk", "wolf", "mouse", "big_folk"].map((species) => figures(species, "shirt")), [
    snug,
    snug,
    loose,
    loose,
  ]);
  assertEquals([figures("big_folk", "laced_shirt"), figures("big_folk", { item: "shirt", size: "large" })], [
    snug,
    snug,
  ]);
  assertEquals(figures("folk", { item: "shirt", size: "large" }), loose);
});

Deno.test("a weapon of the wrong size attacks with disadvantage", () => {
  const reasons = (species: string) => dressed({ main_hand: "sword" }, { species }).odds("b").edge.disadvantage;
  assertEquals([reasons("folk"), reasons("mouse")], [[], ["Wrong size"]]);
});

Deno.test("armour slows by 10 ft whoever is below its least Strength", () => {
  const speedAt = (STR: number) => dressed({ body: "slabs" }, { scores: scores({ STR }) }).card.speedFeet.total;
  assertEquals([14, 15].map(speedAt), [20, 30]);
});

Deno.test("untrained armour hinders STR and DEX checks, and stops every power that costs MP but a martial feat", () => {
  const power = { target: "self", mp: 1, effects: [{ type: "temp_hp", dice: "1" }] };
  const { battle, who, whyNot } = dressed({ body: "shirt" }, {}, {
    ...SETUP,
    powers: { howl: { ...power, school: "vocalization" }, brace: { ...power, school: "martial" } },
    classes: {
      soldier: {
        armor_proficiencies: [],
        level_table: [{ level: 1, mp: 4, features: ["both"] }],
        feature_definitions: { both: { name: "Both", powers: ["howl", "brace"] } },
      },
    },
  });
  const modes = (["athletics", "stealth", "insight"] as const).map((skill) => checkTest(battle, who("A"), skill).mode);
  assertEquals(modes, ["disadvantage", "disadvantage", "normal"]);
  assertEquals(["howl", "brace"].map((power) => whyNot({ type: "power", power })), [
    "A is untrained in armour, and cannot use it.",
    undefined,
  ]);
});

Deno.test("a versatile weapon may be held in one hand with the other free, and counts as two-handed only in both", () => {
  const [two, one] = [dressed({ main_hand: "blade" }), dressed({ main_hand: "blade" }, { grip: 1 })];
  assertEquals([two, one].map(blowOf), ["+5 1d10+3 slashing", "+5 1d8+3 slashing"]);
  assertEquals([two, one].map(({ card }) => card.attacks[0]?.attack.tags.includes("two_handed")), [true, false]);
});

Deno.test("scuffed gear is as good as new, and damaged gear is 1 worse", () => {
  const figures = (condition: "scuffed" | "damaged") => {
    const fight = dressed({
      main_hand: { item: "blade", condition },
      off_hand: { item: "board", condition },
      body: { item: "mail", condition },
    });
    return [blowOf(fight), fight.card.ac.total];
  };
  assertEquals([figures("scuffed"), figures("damaged")], [["+5 1d8+3 slashing", 17], ["+5 1d8+2 slashing", 15]]);
});

Deno.test("a natural weapon's die grows a size at each of its levels, and a d12 becomes 2d8", () => {
  const dieAt = (level: number) => formatDice(dressed({}, { level }).card.attacks[0]!.attack.dice);
  assertEquals([4, 5, 11, 17].map(dieAt), ["1d8", "1d10", "1d12", "2d8"]);
});

Deno.test("an enhancer adds to its own natural weapon, and a keen weapon to itself", () => {
  const [capped, armed] = [dressed({ jaws: "caps" }), dressed({ jaws: "caps", main_hand: "blade" })];
  assertEquals([blowOf(capped), capped.odds("b").criticalOn], ["+6 1d8+5 cold", 19]);
  assertEquals([blowOf(armed), armed.odds("b").criticalOn], ["+5 1d10+3 slashing", 20]);
  const keen = dressed({ main_hand: "keen_sword" });
  assertEquals([blowOf(keen), keen.odds("b").criticalOn], ["+6 1d10+3 slashing", 19]);
});

Deno.test("natural weapons use Strength, unless a trait lets them use the better of it and Dexterity", () => {
  const nimble = { id: "jaws", name: "Jaws", natural_weapon: BITE, grants: { nimble_natural_weapons: true } };
  const quick = { scores: scores({ DEX: 18 }) };
  assertEquals(blowOf(dressed({}, quick)), "+2 1d8 piercing");
  assertEquals(blowOf(dressed({}, quick, { ...SETUP, clades: { folk: { traits: [nimble] } } })), "+6 1d8+4 piercing");
});

Deno.test("anyone carries 15 lb for each point of Strength: half that if Small, and twice if bigger than Medium", () => {
  const capacityOf = (species: string, worn: Outfit = {}) =>
    dressed(worn, { species, scores: scores({ STR: 20 }) }).card.sheet.particulars?.capacity.total;
  assertEquals(["mouse", "folk", "wolf", "big_folk"].map((species) => capacityOf(species)), [150, 300, 600, 600]);
  assertEquals(capacityOf("folk", { pack: "belt" }), 22 * 15 + 40);
});

Deno.test("a tool in trained hands gives proficiency in its skill, or advantage to one who has that", () => {
  const testWith = (changes: Partial<Character>, carried: boolean) => {
    const { battle, who } = dressed({}, changes);
    if (carried) who("A").bag.push({ item: "picks", count: 1 });
    const { bonus, mode } = checkTest(battle, who("A"), "sleight_of_hand");
    return [bonus.total, mode];
  };
  const background = "locksmith";
  assertEquals([testWith({}, true), testWith({ background }, false)], [[2, "normal"], [2, "normal"]]);
  assertEquals(testWith({ background }, true), [4, "normal"]);
  assertEquals(testWith({ background, skills: ["sleight_of_hand"] }, true), [4, "advantage"]);
});

Deno.test("no name given to an off-hand weapon earns it the ability's bonus", () => {
  const { card } = dressed({ main_hand: "knife", off_hand: { item: "knife", name: "STR" } });
  assertEquals(card.attacks.slice(0, 2).map(({ damageBonus }) => damageBonus.total), [3, 0]);
});

Deno.test("a weapon in the off hand is used as the first, while the main hand is empty", () => {
  assertEquals(blowOf(dressed({ off_hand: "knife" })), "+5 1d4+3 slashing");
});
