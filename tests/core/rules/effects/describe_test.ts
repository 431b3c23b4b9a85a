import { assert, assertEquals } from "@std/assert";
import { entry } from "../../../../core/math/table.ts";
import { isChoice } from "../../../../core/rules/character/features.ts";
import { glossaryOf } from "../../../../core/rules/effects/casting.ts";
import { describeCondition, describeTrait, describeZone } from "../../../../core/rules/effects/describe.ts";
import { describeItem } from "../../../../core/rules/items/describe_item.ts";
import { describePower } from "../../../../core/rules/powers/power.ts";
import { content } from "../../../support/content.ts";
import { harm, inflict, unlessSaved } from "../../../support/effects.ts";
import { kitRules } from "../../../support/kit.ts";
import { type Fields, rulesWith } from "../../../support/rules.ts";

const FIRST_ROUND = { test: "first_round" };
const attackIs = (tag: string) => ({ test: "attack_is", tag });

function traitText(mechanics: Fields): string {
  const rules = rulesWith({ conditions: { knack: mechanics } });
  return describeTrait(rules, entry(rules.conditions, "knack"));
}

function textWhen(when: Fields): string {
  return traitText({ modifiers: [{ type: "bonus", to: "attack", amount: 1, when }] });
}

function powerText(trick: Fields): string {
  const rules = rulesWith({ powers: { trick } });
  return describePower(rules, entry(rules.powers, "trick"));
}

Deno.test("a trait's text is told from its mechanics", () => {
  const modifiers = [
    { type: "bonus", to: "ac", amount: "CON", when: { test: "unarmoured" } },
    { type: "bonus", to: "attacks", amount: 2 },
    { type: "extra_damage", dice: "1d6", when: FIRST_ROUND },
  ];
  assertEquals(
    traitText({ modifiers }),
    "+CON AC when you are unarmoured. +2 attacks with each action. +1d6 damage with weapon and natural attacks in the first round.",
  );
  assertEquals(
    traitText({ triggers: [{ on: "hit_by", reaction: true, once_per: "round", effects: [harm("1d4", "fire")] }] }),
    "On being hit, to the attacker (reaction, once a round): 1d4 fire.",
  );
});

Deno.test("an aura speaks of those who are in it", () => {
  const aura = { radius: 2, affects: "foes", triggers: [{ on: "turn_start", effects: [harm("1d6", "cold")] }] };
  assertEquals(traitText({ aura }), "For foes within 2 tiles: as their turn begins: 1d6 cold.");
});

Deno.test("questions within questions have one reading, and say what they share once", () => {
  const twoHanded = { test: "not", of: attackIs("two_handed") };
  assertEquals(textWhen({ test: "not", of: FIRST_ROUND }), "+1 to hit when it is past the first round.");
  assertEquals(
    textWhen({ test: "all", of: [FIRST_ROUND, { test: "any", of: [attackIs("finesse"), attackIs("ranged")] }] }),
    "+1 to hit with finesse or ranged attacks in the first round.",
  );
  assertEquals(
    textWhen({ test: "all", of: [twoHanded, attackIs("melee"), attackIs("light")] }),
    "+1 to hit with melee light attacks when the attack is not two-handed.",
  );
  const [hurt, raging] = [{ test: "hp_below", who: "self", percent: 50 }, {
    test: "has_condition",
    who: "self",
    condition: "raging",
  }];
  assertEquals(
    textWhen({ test: "all", of: [{ test: "any", of: [hurt, raging] }, { test: "has_advantage" }] }),
    "+1 to hit when you have advantage and either you are below 50% health or Raging.",
  );
  assertEquals(
    textWhen({ test: "not", of: { test: "any", of: [hurt, raging] } }),
    "+1 to hit when you are not below 50% health and you are not Raging.",
  );
});

Deno.test("a kind of roll or attack is named before its noun, and the other party by what it is doing", () => {
  const modifiers = [
    { type: "advantage", on: "save", when: { test: "ability_is", ability: "CON" } },
    { type: "bonus", to: "ac", amount: 2, when: { test: "all", of: [attackIs("melee"), { test: "target_larger" }] } },
  ];
  assertEquals(
    traitText({ modifiers }),
    "Advantage on CON saves. +2 AC against melee attacks when the attacker is larger than you.",
  );
});

Deno.test("the glossary says once what each condition does, of them if it is an affliction", () => {
  const rules = rulesWith({
    conditions: { exposed: { modifiers: [{ type: "advantage", on: "attacks_against" }] } },
    powers: { trick: { effects: [unlessSaved("DEX", [inflict("exposed")]), inflict("exposed"), inflict("raging")] } },
  });
  assertEquals(glossaryOf(entry(rules.powers, "trick").effects, rules), [
    "Exposed: advantage on attacks against them.",
    "Raging: +3 damage.",
  ]);
});

Deno.test("a power's text gives its cost, its aim and its effects, and shows where a save stops applying", () => {
  const burn = unlessSaved("DEX", [{ ...harm("2d6", "fire"), bonus: "WIS" }, inflict("prone")], { half: true });
  assertEquals(
    powerText({ mp: 3, target: "tile", area: { shape: "cone", size: 3 }, effects: [burn, { type: "push", tiles: 1 }] }),
    "Action · 3 MP. 3-tile cone: DEX save or 2d6+WIS fire and Prone for 1 turn (half damage on a save); then push 1 tile.",
  );
  const mend = {
    cost: "bonus",
    target: "self",
    uses: { count: 2, per: "rest" },
    effects: [{ type: "heal", dice: "1d8+1", bonus: 2 }],
  };
  assertEquals(
    powerText({ ...mend, requires: { test: "not", of: FIRST_ROUND } }),
    "Bonus action · twice a day. Only when it is past the first round: heal 1d8+3.",
  );
});

Deno.test("an item's text is told from its numbers", () => {
  assertEquals(
    ["blade", "bow", "axe", "mail", "plate", "board", "tonic"].map((id) =>
      describeItem(kitRules, entry(kitRules.items, id))
    ),
    [
      "1d8 slashing (1d10 in two hands) · martial",
      "1d6 slashing · simple · two handed · range 16/64 tiles",
      "tool: axe",
      "AC 13 + DEX (up to 2) · medium armour",
      "AC 16 · heavy armour",
      "+2 AC",
      "You or an ally in reach: heal 2d4+2.",
    ],
  );
});

Deno.test("no rules text of the base pack shows an id, a gap or a slip of grammar", () => {
  const lineages = [...content.clades.values(), ...content.species.values()];
  const traits = [
    ...lineages.flatMap(({ traits, detriments }) => [...traits, ...detriments]),
    ...[...content.npc_templates.values()].flatMap(({ traits }) => traits),
    ...[...content.classes.values(), ...content.subclasses.values()]
      .flatMap(({ feature_definitions }) => Object.values(feature_definitions))
      .flatMap((one) => isChoice(one) ? [] : [one]),
    ...[...content.backgrounds.values(), ...content.origins.values()].map(({ feature }) => feature),
    ...[...content.items.values()].flatMap(({ traits }) => traits),
    ...content.talents.values(),
  ];
  const texts = [
    ...traits.map((trait) => describeTrait(content, trait)),
    ...[...content.powers.values()].map((power) => describePower(content, power)),
    ...[...content.conditions.values()].map((condition) => describeCondition(content, condition)),
    ...[...content.zones.values()].map((zone) => describeZone(content, zone)),
    ...[...content.items.values()].map((item) => describeItem(content, item)),
  ];
  const slip = /undefined|NaN|\[object|_| {2}|\(\)|\.\.| [,.:;]|\b[Aa] INT|\b1 (tile|turn|round)s|not not|when when/;
  for (const text of texts) assert(!slip.test(text), text);
});
