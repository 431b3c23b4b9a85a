/**
 * No dead content: every effect, modifier and grant that a character can come by is seen to do something.
 *
 * Each is tried alone. A character who has earned it plays a short script in a scene built from its predicates, once
 * with it and once with the pack as it would be without it, on the same dice.
 */
import { assert, assertEquals } from "@std/assert";
import { KNACKS } from "../../core/rules/effects/knacks.ts";
import { content } from "../support/content.ts";
import { harm, inflict, unlessSaved } from "../support/effects.ts";
import { type Extras, type Fields, rulesWith } from "../support/rules.ts";
import { faultsIn, trialsOf } from "./sweep/sweep.ts";

const trials = trialsOf(content);

for (const [kind, ofKind] of Map.groupBy(trials, ({ name }) => name.split("/")[0])) {
  Deno.test(`all that characters have from ${kind} is seen to work`, () => assertEquals(faultsIn(ofKind), []));
}

Deno.test("the sweep reaches every lineage, calling, past, consumable and power of a school", () => {
  const { clades, species, classes, subclasses, backgrounds, origins, items, powers } = content;
  const expected = [
    ...Object.entries({ clades, species, classes, subclasses })
      .flatMap(([kind, table]) => [...table.keys()].map((id) => `${kind}/${id}`)),
    ...Object.entries({ backgrounds, origins }).flatMap(([kind, table]) =>
      [...table.values()].map(({ id, feature }) => feature.powers[0] ? `powers/${feature.powers[0]}` : `${kind}/${id}`)
    ),
    ...[...items.values()].filter(({ kind }) => kind === "consumable").map(({ id }) => `items/${id}`),
    ...[...powers.values()].filter(({ school, universal }) => school || universal).map(({ id }) => `powers/${id}`),
  ];
  const reached = new Set(trials.map(({ name }) => name.match(/^\w+\/\w+/)?.[0]));
  assertEquals(expected.filter((source) => !reached.has(source)), []);
});

/** What the sweep says of a talent called `dud`, and of any other entries that have it in their ids. */
function faultsOfDud(talent: Fields, extras: Extras = {}): string[] {
  const tried = trialsOf(rulesWith({ ...extras, talents: { dud: talent } })).filter(({ name }) => /\/dud\b/.test(name));
  assert(tried.length > 0, "The talent was not swept.");
  return faultsIn(tried);
}

const IDLE = "it changes nothing in a fight";
const HURT = { test: "hp_below", who: "self", percent: 50 };
const UNHURT = { test: "unhurt", who: "self" };
const NEVER = { test: "all", of: [HURT, UNHURT] };

Deno.test("the sweep finds a modifier whose predicate can never hold, beside one whose predicate can", () => {
  const modifiers = [
    { type: "bonus", to: "ac", amount: 1, when: NEVER },
    { type: "bonus", to: "damage", amount: 1, when: { test: "any", of: [HURT, UNHURT] } },
    { type: "advantage", on: "save", when: { test: "attack_is", tag: "ranged" } },
  ];
  assertEquals(faultsOfDud({ modifiers }), [
    `talents/dud > bonus to ac: ${IDLE}`,
    `talents/dud > advantage on save: ${IDLE}`,
  ]);
});

Deno.test("the sweep finds the one alternative in a predicate that can never hold", () => {
  const when = { test: "any", of: [HURT, { test: "skill_is", skill: "stealth" }] };
  assertEquals(faultsOfDud({ modifiers: [{ type: "bonus", to: "ac", amount: 1, when }] }), [
    `talents/dud > bonus to ac > alternative 2: ${IDLE}`,
  ]);
});

Deno.test("the sweep finds a modifier, a trigger and a grant that do nothing", () => {
  const dud = {
    modifiers: [{ type: "bonus", to: "speed_ft", amount: 5, when: NEVER }],
    // It announces itself, but an action is no use on a foe's turn.
    triggers: [{ on: "hit_by", target: "self", effects: [{ type: "gain", what: "action" }] }],
    grants: { trainings: ["natural"] },
  };
  assertEquals(faultsOfDud(dud), [
    `talents/dud > bonus to speed_ft: ${IDLE}`,
    `talents/dud > on hit_by > gain: ${IDLE}`,
    "talents/dud > grants trainings: it changes nothing on the sheet",
  ]);
});

Deno.test("the sweep finds a knack that is given twice, and a welcome from a trade that nobody has", () => {
  const welcome = [{ trades: ["baker", "astronomer"], access: "insider" }];
  assertEquals(faultsOfDud({ grants: { knacks: ["keen_ears", "quiet_feet", "quiet_feet"], welcome } }), [
    "talents/dud > knack quiet_feet: it changes nothing among people",
    "talents/dud > knack quiet_feet: it changes nothing among people",
    "talents/dud > welcome from astronomer: it changes nothing among people",
  ]);
});

Deno.test("every knack is one that some character can come by", () => {
  const swept = new Set(trials.map(({ name }) => name.match(/> knack (\w+)$/)?.[1]));
  assertEquals(Object.keys(KNACKS).filter((knack) => !swept.has(knack)), []);
});

Deno.test("the sweep finds the one dead effect of a power, and the dead part of a condition that it causes", () => {
  const effects = [
    unlessSaved("CON", [harm("1d6"), { ...harm("1d4"), when: { test: "dying", who: "self" } }, inflict("dud")]),
  ];
  const conditions = { dud: { modifiers: [{ type: "bonus", to: "initiative", amount: 1, when: NEVER }] } };
  assertEquals(faultsOfDud({ powers: ["dud"] }, { powers: { dud: { effects } }, conditions }), [
    `powers/dud > save > damage: ${IDLE}`,
    `conditions/dud > bonus to initiative: ${IDLE}`,
  ]);
});

Deno.test("the sweep finds a feature that waits for a buff which no character can cause", () => {
  const bonus = { type: "bonus", to: "ac", amount: 1 };
  const when = { test: "has_condition", who: "self", condition: "orphan" };
  const conditions = { orphan: { kind: "buff", modifiers: [bonus] } };
  assertEquals(faultsOfDud({ modifiers: [{ ...bonus, when }] }, { conditions }), [
    `talents/dud > bonus to ac: ${IDLE}`,
  ]);
});

Deno.test("the sweep finds a talent that is never on offer", () => {
  const dud = { level: 20, modifiers: [{ type: "bonus", to: "ac", amount: 1 }] };
  assertEquals(faultsOfDud(dud), ["talents/dud > bonus to ac: no character can come by it"]);
});
