import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { apply, type Game, observe, observeCard, observeCodex, referenceOf } from "../../../../core/mod.ts";
import { TALLY_NAMES, tallyOf } from "../../../../core/play/codex/tallies.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { sceneOf } from "../../../../core/play/surroundings/scene.ts";
import { dealDamage } from "../../../../core/rules/combat/damage.ts";
import { amountOf } from "../../../../core/rules/combat/health.ts";
import { tally } from "../../../../core/rules/tally.ts";
import { describeTrait } from "../../../../core/rules/effects/describe.ts";
import { awaitTurn } from "../../../support/bot.ts";
import { content } from "../../../support/content.ts";
import { must, reloaded } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { SWORD } from "../../../support/rules.ts";
import { skirmish, withTrait } from "../../../support/skirmish.ts";

const hit = (dice: string, damage_type = "fire") => ({ type: "damage", dice, damage_type });
const sure = (...effects: unknown[]) => ({ range: 10, cost: "bonus", effects });
const EXTRAS = {
  ...withTrait({ powers: ["singe", "scorch", "double", "chill"] }),
  powers: {
    singe: sure(hit("1")),
    scorch: sure(hit("5")),
    double: sure(hit("6", "force"), hit("6", "thunder")),
    chill: sure(hit("2", "cold")),
  },
  npc_templates: {
    straw: { hp: 10, speed_ft: 0, weaknesses: ["fire"], resistances: ["cold"], attacks: [{ ...SWORD, damage: "0" }] },
  },
};

function use(game: Game, power: string, target: string) {
  return must(game, { type: "power", power, target });
}

Deno.test("a foe is felled in one only by a single action, from full health and never hurt before", () => {
  const { game, foes } = skirmish(["straw", "straw", "straw", "straw"], EXTRAS);
  const [whole, twoParts, chipped, healed] = foes.map(({ id }) => id);
  const after = (power: string, target: string) => {
    use(game, power, target);
    if (game.state.fight) {
      must(game, { type: "end_turn" });
      awaitTurn(game);
    }
    return tallyOf(game, "one_hit_defeats");
  };
  assertEquals(after("scorch", whole!), 1, "5 fire, doubled, is all of 10 HP.");
  assertEquals(after("double", twoParts!), 2, "Two kinds of damage are one action.");
  assertEquals([after("singe", chipped!), after("scorch", chipped!)], [2, 2]);
  after("singe", healed!);
  foes[3]!.hp = 10;
  assertEquals(after("scorch", healed!), 2, "Healing does not undo a scratch.");
  assert(present(observeCodex(game).achievements.find(({ id }) => id === "one_is_enough")).earned);
});

Deno.test("harmful ground is no blow, even straight after one", () => {
  const { game, foes: [foe] } = skirmish(["straw"], EXTRAS);
  const [who, scene] = [foe!.id, sceneOf(game)];
  scene.emit({ type: "power_used", who: "hero", power: "Feint", item: false, aim: foe!.at, tiles: [] });
  scene.emit({ type: "triggered", who, trait: "Fire", reaction: false, zone: true });
  dealDamage(scene, foe!, {
    rolled: amountOf([], tally([{ label: "Fire", value: 5 }])),
    type: "fire",
    by: heroOf(game),
  });
  assertEquals([foe!.hp, tallyOf(game, "one_hit_defeats")], [0, 0]);
});

Deno.test("the card and the bestiary list only the defences that have been seen, through a reload", () => {
  const { game, foes: [foe] } = skirmish(["straw"], EXTRAS);
  const card = () =>
    present(observeCard(game, foe!.id)).sheet.traits.map((trait) => describeTrait(game.content, trait)).join(" ");
  assertEquals(card(), "");
  assert(use(game, "singe", foe!.id).some(({ type }) => type === "defence_noted"));
  assertStringIncludes(card(), "fire");
  assert(!card().includes("cold"));
  const { damage, slain } = present(observeCodex(reloaded(game)).beasts[0]);
  assertEquals([slain, damage.filter(({ takes }) => takes !== "untried")], [0, [{ type: "fire", takes: "weak" }]]);
});

Deno.test("a title is borne only once earned, is saved, and changes nothing of the hero", () => {
  const { game, foes: [foe] } = skirmish(["straw"], EXTRAS);
  const events = use(game, "scorch", foe!.id);
  assertEquals(events.filter((event) => event.type === "achieved" && event.id === "blooded").length, 1);
  assertEquals(apply(game, { type: "bear_title", achievement: "old_campaigner" }).ok, false);
  const before = structuredClone(heroOf(game));
  must(game, { type: "bear_title", achievement: "blooded" });
  assertEquals([observe(reloaded(game)).codex.title, heroOf(game)], ["the Blooded", before]);
  must(game, { type: "bear_title" });
  assertEquals(observe(game).codex.title, undefined);
});

Deno.test("there are fifty achievements, each asking something of its own and with its own title", () => {
  const all = [...content.achievements.values()];
  assert(all.length >= 50);
  assertEquals(new Set(all.map(({ title }) => title)).size, all.length);
  assertEquals(new Set(all.map(({ when }) => JSON.stringify(when))).size, all.length);
  for (const { when, text } of all) {
    if (when.test === "tally") assert(TALLY_NAMES.includes(when.of), when.of);
    if ("from" in when && when.from > 1) assertStringIncludes(text.replace(",", ""), String(when.from));
  }
});

Deno.test("the reference has an article with something to say on every condition, power and class", () => {
  const articles = referenceOf(content);
  const tables = { Conditions: content.conditions, Powers: content.powers, Classes: content.classes };
  for (const [section, table] of Object.entries(tables)) {
    const said = articles.filter((one) => one.section === section && (one.passages.length > 0 || one.description));
    assertEquals(said.map(({ id }) => id), [...table.keys()]);
  }
});
