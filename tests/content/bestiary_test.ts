import { assert, assertEquals } from "@std/assert";
import { countedRoller, sum } from "../../core/math/dice.ts";
import { entry } from "../../core/math/table.ts";
import { musterWarband } from "../../core/play/fights/ambush.ts";
import { BEHAVIORS } from "../../core/rules/ai/behaviours.ts";
import { challengeOf, xpForChallenge } from "../../core/rules/challenge.ts";
import type { NpcTemplate } from "../../core/rules/content.ts";
import { DAMAGE_TYPES } from "../../core/rules/damage_types.ts";
import { type Effect, includesEffect } from "../../core/rules/effects/effect.ts";
import type { Trait, Trigger } from "../../core/rules/effects/trait.ts";
import { SIZE_RULES, SIZES } from "../../core/rules/size.ts";
import { playOut, stageBattle, type Watcher } from "../../tools/sim/battle.ts";
import { deploy } from "../../tools/sim/skirmish.ts";
import { content } from "../support/content.ts";
import { present } from "../support/present.ts";

const foes = [...content.npc_templates.values()].filter(({ allegiance, xp_award }) =>
  allegiance === "hostile" && xp_award > 0
);
const bosses = foes.filter(({ boss }) => boss);
const tables = [...content.spawn_tables.values()];
const warbands = [...content.warbands.values()];

function ratingOf({ xp_award }: NpcTemplate): number {
  return challengeOf(xp_award);
}

function idsOf(templates: readonly NpcTemplate[]): string[] {
  return templates.map(({ id }) => id);
}

function templatesOf(ids: readonly string[]): NpcTemplate[] {
  return ids.map((id) => entry(content.npc_templates, id));
}

function triggersOf({ triggers, aura }: Trait): Trigger[] {
  return [...triggers, ...aura?.triggers ?? []];
}

/** All that its attacks, powers and traits can bring about, whatever must be rolled first. */
function effectsOf({ attacks, powers, traits }: NpcTemplate): Effect[] {
  const unfold = (effect: Effect): Effect[] => [effect, ..."effects" in effect ? effect.effects.flatMap(unfold) : []];
  return [
    ...attacks.flatMap(({ on_hit }) => on_hit),
    ...powers.flatMap((id) => entry(content.powers, id).effects),
    ...traits.flatMap(triggersOf).flatMap(({ effects }) => effects),
  ].flatMap(unfold);
}

Deno.test("there are 80 foes or more, from CR 1/8 to 20 with none missing, and most are CR 5 or below", () => {
  assert(foes.length >= 80);
  const ratings = [1 / 8, 1 / 4, 1 / 2, ...Array.from({ length: 20 }, (_, index) => index + 1)];
  assertEquals(new Set(foes.map(({ xp_award }) => xp_award)), new Set(ratings.map(xpForChallenge)));
  assert(foes.filter((foe) => ratingOf(foe) <= 5).length > foes.length / 2);
});

Deno.test("every foe has an ability and a description", () => {
  const isPlain = ({ attacks, powers, traits }: NpcTemplate) =>
    powers.length + traits.length === 0 && attacks.every(({ on_hit }) => on_hit.length === 0);
  assertEquals(idsOf(foes.filter((foe) => isPlain(foe) || !foe.description)), []);
});

Deno.test("ten bosses or more span CR 1 to 20, each with a phase or a lair trick", () => {
  assert(bosses.length >= 10);
  assertEquals([Math.min(...bosses.map(ratingOf)), Math.max(...bosses.map(ratingOf))], [1, 20]);
  const isPhase = ({ on, when, once_per }: Trigger) =>
    on === "damaged" && when?.test === "hp_below" && once_per === "fight";
  const isLairTrick = ({ effects }: Trigger) => includesEffect(effects, "zone") || includesEffect(effects, "summon");
  const plain = bosses.filter(({ traits }) =>
    !traits.flatMap(triggersOf).some((trigger) => isPhase(trigger) || isLairTrick(trigger))
  );
  assertEquals(idsOf(plain), []);
});

Deno.test("between them, foes have every size and behaviour, and use every damage type and condition", () => {
  assertEquals(new Set(foes.map(({ size }) => size)), new Set(SIZES));
  assertEquals(new Set(foes.map(({ behavior }) => behavior)), new Set(BEHAVIORS));
  const effects = foes.flatMap(effectsOf);
  const dealt = [
    ...foes.flatMap(({ attacks }) => attacks.map(({ type }) => type)),
    ...effects.flatMap((effect) => effect.type === "damage" ? [effect.damage_type] : []),
  ];
  assertEquals(new Set(dealt), new Set(DAMAGE_TYPES));
  const caused = new Set(effects.flatMap((effect) => effect.type === "condition" ? [effect.condition] : []));
  const conditions = `poisoned burning frozen paralyzed stunned frightened slowed prone asleep confused restrained
    grappled dazed exhausted blinded unconscious enraged hasted inspired raging sneak_stance`.split(/\s+/);
  assertEquals(conditions.filter((id) => !caused.has(id)), []);
});

Deno.test("every foe can be met: on the ground, in an ambush, in a dungeon or a quest, or summoned by one who can", () => {
  const placed = [
    // A group of one is its leader alone, and so on.
    ...tables.flatMap(({ zones }) => zones.flatMap(({ templates, size: [, most] }) => templates.slice(0, most))),
    ...warbands.flatMap(({ front, back }) => [...front, ...back]),
    ...[...content.rosters.values()].flatMap(({ foes, brutes, bosses }) => [foes, brutes, bosses].flatMap(Object.keys)),
    ...[...content.quests.values()].flatMap(({ roles }) => Object.values(roles))
      .flatMap((role) => role.is === "band" ? role.foes : []),
  ];
  const summoned = templatesOf(placed).flatMap(effectsOf)
    .flatMap((effect) => effect.type === "summon" ? [effect.template] : []);
  const met = new Set([...placed, ...summoned]);
  assertEquals(idsOf(foes).filter((id) => !met.has(id)), []);
});

Deno.test("no boss is placed above ground, and no guard of a site in the two safest zones leaves a rare thing", () => {
  const placed = tables.flatMap(({ zones }) => zones.flatMap(({ templates }) => templates));
  const roaming = warbands.flatMap(({ front, back }) => [...front, ...back]);
  assertEquals(idsOf(templatesOf([...placed, ...roaming]).filter(({ boss }) => boss)), []);
  const guards = tables.filter(({ where }) => where === "site")
    .flatMap(({ zones }) => zones.slice(0, 2).flatMap(({ templates }) => templates));
  const leavesRare = ({ loot_table }: NpcTemplate) =>
    content.loot_tables.get(loot_table ?? "")?.entries.flatMap(({ item, one_of }) => [item ?? [], one_of ?? []].flat())
      .some((id) => entry(content.items, id).rare);
  assertEquals(idsOf(templatesOf(guards).filter(leavesRare)), []);
});

Deno.test("whatever a spawn table places fits the 2x2 that the ground keeps free", () => {
  const placed = templatesOf(tables.flatMap(({ zones }) => zones.flatMap(({ templates }) => templates)));
  assertEquals(idsOf(placed.filter(({ size }) => SIZE_RULES[size].span > 2)), []);
});

Deno.test("in every biome, several warbands can spend most of any budget from 25 to 50,000 XP", () => {
  assert(warbands.length >= 20);
  for (const biome of content.biomes.keys()) {
    for (const budget of [25, 60, 200, 700, 1800, 5000, 13_000, 25_000, 50_000]) {
      const roll = countedRoller("bestiary", biome, String(budget), { rolls: 0 });
      const musters = Array.from(
        { length: 20 },
        () => present(musterWarband(content, biome, budget, roll), `No band in ${biome}.`),
      );
      for (const muster of musters) {
        const spent = sum([...muster.ranks.front, ...muster.ranks.back].map(({ xp_award }) => xp_award));
        assert(spent >= 0.75 * budget && spent <= budget, `${biome}: ${spent} of ${budget} XP`);
      }
      assert(new Set(musters.map((muster) => muster.band)).size > 1, `${biome}, ${budget} XP`);
    }
  }
});

/** The names of the powers that a foe never uses, and of its traits that never go off, in some fights against four. */
function unusedBy(foe: NpcTemplate): string[] {
  const unused = new Set([
    ...foe.powers.map((id) => entry(content.powers, id).name),
    ...foe.traits.filter((trait) => triggersOf(trait).length > 0).map(({ name }) => name),
  ]);
  const watch: Watcher = (event) => {
    if (event.type === "power_used" && event.who.startsWith("hostile")) unused.delete(event.power);
    if (event.type === "triggered") unused.delete(event.trait);
  };
  const level = Math.ceil(ratingOf(foe));
  const party = ["fangsworn", "bulwark", "feral", "shadow_pelt"]
    .map((name) => ({ name, species: "wolf", class: name, level }));
  const cast = deploy(content, party, foe.boss ? [foe.id] : [foe.id, foe.id]);
  for (let trial = 0; trial < 30 && unused.size > 0; trial++) {
    // In two fights of three it starts wounded, so that its last resorts are reached whoever is winning.
    const hp = Math.ceil(foe.hp / (1 + trial % 3));
    const wounded = cast.map((creature) => creature.side === "hostile" ? { ...creature, hp } : creature);
    playOut(stageBattle(content, wounded, { seed: "bestiary", trial, watch }));
  }
  return [...unused];
}

Deno.test("left to itself, every foe uses each of its powers and sets off each of its traits", () => {
  assertEquals(foes.flatMap((foe) => unusedBy(foe).map((name) => `${foe.id}: ${name}`)), []);
});
