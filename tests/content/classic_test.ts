/** What the classic pack promises of its twelve classes. */
import { assert, assertEquals } from "@std/assert";
import { entry } from "../../core/math/table.ts";
import { parseSeed, previewHero } from "../../core/mod.ts";
import { ABILITIES, type Ability, type Scores } from "../../core/rules/abilities.ts";
import { levelled } from "../../core/rules/character/choices.ts";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import type { RulesEvent } from "../../core/rules/events.ts";
import { playOut, stageBattle } from "../../tools/sim/battle.ts";
import { outfitted } from "../../tools/sim/outfit.ts";
import { deploy } from "../../tools/sim/skirmish.ts";
import { classic } from "../support/classic.ts";
import { content as base } from "../support/content.ts";
import { ofType } from "../support/events.ts";
import { assertLevelsToTheTop, assertNoDullLevel, assertStartsReady, copiesAmong, heroOf } from "./callings.ts";
import { faultsIn, trialsOf } from "./sweep/sweep.ts";

const TABLE: Readonly<Record<string, readonly [Partial<Scores>, Ability]>> = {
  knight: [{ STR: 2, CON: 1 }, "STR"],
  ranger: [{ DEX: 2, WIS: 1 }, "DEX"],
  wizard: [{ INT: 2, WIS: 1 }, "INT"],
  sorcerer: [{ CHA: 2, CON: 1 }, "CHA"],
  rogue: [{ DEX: 2, CHA: 1 }, "DEX"],
  paladin: [{ STR: 1, CHA: 2 }, "CHA"],
  warlock: [{ CHA: 2, INT: 1 }, "CHA"],
  cleric: [{ WIS: 2, CON: 1 }, "WIS"],
  druid: [{ WIS: 2, CON: 1 }, "WIS"],
  barbarian: [{ STR: 2, CON: 1 }, "STR"],
  monk: [{ DEX: 2, WIS: 1 }, "DEX"],
  bard: [{ CHA: 2, DEX: 1 }, "CHA"],
};
const CLASSES = Object.keys(TABLE);
const powers = [...classic.powers.values()].filter(({ id }) => !base.powers.has(id));

/** What happens when a hero, rested and under its own gambits, meets a Bulwark of its level. */
function bout(classId: string, level: number, taste: number): RulesEvent[] {
  const events: RulesEvent[] = [];
  const cast = deploy(classic, [{ ...heroOf(classId), level, taste }], [{ ...heroOf("bulwark"), level }])
    .map((one) => outfitted(classic, one));
  playOut(stageBattle(classic, cast, { seed: parseSeed("otter"), trial: taste, watch: (event) => events.push(event) }));
  return events;
}

Deno.test("the classic pack adds twelve classes, whose boosts and primary abilities are on their sheets", () => {
  assertEquals([...classic.classes.keys()].filter((id) => !base.classes.has(id)), CLASSES);
  for (const [id, [boosts, primary]] of Object.entries(TABLE)) {
    const { name, primary_ability } = entry(classic.classes, id);
    const { sheet } = previewHero(classic, heroOf(id));
    const given = ABILITIES.flatMap((ability) =>
      sheet.particulars!.scores[ability].terms.filter(({ label }) => label === name).map((
        { value },
      ) => [ability, value])
    );
    assertEquals([Object.fromEntries(given), primary_ability, sheet.primary], [boosts, [primary], primary], id);
  }
});

Deno.test("a classic class attacks with its primary ability, and adds it once; no base class does", () => {
  for (const [id, [, primary]] of Object.entries(TABLE)) {
    const { sheet, attacks } = previewHero(classic, heroOf(id));
    const term = { label: primary, value: Math.floor((sheet.scores[primary] - 10) / 2) };
    assert(attacks.length >= 2, `A wolf ${id} has a weapon and a bite`);
    for (const { toHit, damageBonus } of sheet.attacks) assertEquals([toHit[0], damageBonus[0]], [term, term], id);
    assertEquals(attacks[0]?.toHit.terms, [term, { label: "Proficiency", value: 2 }], id);
  }
  assertEquals([...base.classes.values()].filter(({ attacks_with_primary }) => attacks_with_primary), []);
});

Deno.test("automatic choices take a classic class's primary ability to 20, and then its own talents", () => {
  for (const [id, [, primary]] of Object.entries(TABLE)) {
    const { levels } = levelled(classic, heroOf(id), MAX_LEVEL, 0);
    const taken = levels.flatMap(({ talent }) => talent ?? []);
    assert(previewHero(classic, { ...heroOf(id), levels }, MAX_LEVEL).sheet.scores[primary] >= 20, id);
    assert(taken.length >= 3 && taken.every((talent) => entry(classic.classes, id).talents.includes(talent)), id);
  }
});

Deno.test("every classic class has a background that suits it", () => {
  const suited = [...classic.backgrounds.values()].flatMap(({ suits }) => suits);
  assertEquals(CLASSES.filter((id) => !suited.includes(id)), []);
});

Deno.test("every species starts whole, unhindered and armed in every classic class", () => {
  for (const species of classic.species.keys()) {
    for (const id of CLASSES) assertStartsReady(classic, { ...heroOf(id, species), origin: "smuggler" });
  }
});

for (const id of CLASSES) {
  Deno.test(`a classic ${id} gains something at every level to 20, and fights with its own powers`, () => {
    assertNoDullLevel(classic, id);
    for (const taste of [0, 1]) assertLevelsToTheTop(classic, heroOf(id), taste);
    for (const [level, taste] of [[1, 0], [MAX_LEVEL, 0], [MAX_LEVEL, 1]] as const) {
      const events = bout(id, level, taste);
      const used = ofType(events, "power_used").filter(({ who }) => who === "party:0").map(({ power }) => power);
      assert(powers.some(({ name }) => used.includes(name)), `At level ${level} it used only: ${used}`);
    }
  });
}

Deno.test("60 or more classic powers cost MP, and none is a copy of another or of a base power", () => {
  assert(powers.filter(({ mp }) => mp > 0).length >= 60);
  assertEquals(copiesAmong([...classic.powers.values()]).filter((id) => !base.powers.has(id)), []);
});

Deno.test("all that characters have from the classic pack is seen to work", () => {
  const kinds = ["classes", "subclasses", "backgrounds", "powers", "conditions"] as const;
  const sources = new Set(
    kinds.flatMap((kind) => [...classic[kind].keys()].filter((id) => !base[kind].has(id)).map((id) => `${kind}/${id}`)),
  );
  const sourceOf = ({ name }: { name: string }) => name.match(/^\w+\/\w+/)?.[0] ?? name;
  const trials = trialsOf(classic).filter((trial) => sources.has(sourceOf(trial)));
  assertEquals(faultsIn(trials), []);
  assertEquals([...sources.difference(new Set(trials.map(sourceOf)))], [], "No character can come by these");
});
