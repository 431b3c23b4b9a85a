/** Packs whose effects and outcomes set each other off. Each is refused in words, or comes to rest. */
import { assert, assertEquals, assertThrows } from "@std/assert";
import * as z from "zod/mini";
import { kindSchemas } from "../../content/schemas/kinds.ts";
import { type Content, type Game, stateHash } from "../../core/mod.ts";
import { advance } from "../../core/play/advance.ts";
import { MOST_CONTRACTS } from "../../core/play/quests/state.ts";
import { OCCASIONS } from "../../core/rules/effects/trait.ts";
import { HOUR, MINUTE } from "../../core/world/clock.ts";
import { faultsIn } from "../../tools/autoplay/invariants.ts";
import { nextCommand } from "../support/bot.ts";
import { content } from "../support/content.ts";
import { beside, must, reloaded, settle, startGame, summon, worldOf } from "../support/games.ts";
import { kitWith } from "../support/kit.ts";
import { type Fields, SWORD } from "../support/rules.ts";
import { inField, withTrait } from "../support/skirmish.ts";

const schemas = kindSchemas(() => z.string());
const STRIKE = { type: "strike" };
const FIRE = { type: "zone", zone: "blaze", rounds: 3 };

function behindSave(effect: Fields): Fields {
  return { type: "save", ability: "DEX", effects: [effect] };
}

Deno.test("a hit cannot strike again, which would strike again", () => {
  const message = 'cannot hold a "strike"';
  const on_hit = [behindSave(STRIKE)];
  assertThrows(() => kitWith({ npc_templates: { echo: { attacks: [{ ...SWORD, on_hit }] } } }), Error, message);
  assertThrows(() => kitWith({ items: { echo: { kind: "enhancer", part: "fang", on_hit } } }), Error, message);
});

Deno.test("a zone cannot lay a zone, or strike a blow that might", () => {
  for (const effect of [FIRE, STRIKE]) {
    assertThrows(() => kitWith({ zones: { blaze: { effects: [behindSave(effect)] } } }), Error, "cannot hold a");
  }
});

Deno.test("a fight ends though everyone answers every occasion with everything", () => {
  const effects = [
    STRIKE,
    FIRE,
    { type: "damage", dice: "1", damage_type: "fire" },
    { type: "condition", condition: "echoing" },
    { type: "gain", what: "action" },
    { type: "summon", template: "echo" },
    { type: "push", tiles: 1 },
    { type: "pull", tiles: 1 },
    { type: "heal", dice: "1", on: "self" },
  ];
  const triggers = OCCASIONS.map((on) => ({ on, effects }));
  const game = inField({
    ...withTrait({ triggers }),
    conditions: { echoing: { triggers, aura: { radius: 3, affects: "foes", triggers } } },
    zones: { blaze: { effects: effects.slice(2) } },
    npc_templates: { echo: { hp: 40, traits: [{ id: "echo", name: "Echo", triggers }] } },
  }, "forgiving");
  summon(game, "echo", beside(game, 1, 0));
  const events = [...settle(game)];
  assertEquals(stateHash(reloaded(game)), stateHash(game));
  while (game.state.fight) {
    events.push(...must(game, nextCommand(game)));
    assertEquals(faultsIn(game), []);
  }
  assert(events.filter(({ type }) => type === "triggered").length > 50);
});

function contract(stages: readonly Fields[]): Fields {
  const wordings = [{ title: "Again", text: "Again." }];
  return { id: "again", icon: "flame", wordings, roles: { giver: { is: "person" } }, contract: {}, stages };
}

function gameWith(stages: readonly Fields[], ...quests: Fields[]): Game {
  const members = { voss: "a", naia_tamm: "b", kael_davan: "c" };
  const rules: Content = {
    ...content,
    triangles: new Map([["trio", schemas.triangles.parse({ id: "trio", members, stages })]]),
    quests: new Map(quests.map((quest) => schemas.quests.parse(quest)).map((def) => [def.id, def])),
  };
  return startGame({}, worldOf(), rules);
}

const AGAIN = { type: "quest", quest: "again" };
const END = { id: "end", text: "Done.", ends: "done", outcomes: [AGAIN, AGAIN] };
const FIRST = { id: "first", text: "Go.", next: "end", outcomes: [AGAIN, AGAIN] };

Deno.test("contracts that begin each other stop when the party has no room for more", () => {
  const first = { ...FIRST, outcomes: [...FIRST.outcomes, { type: "delay", minutes: 1 }] };
  const game = gameWith([{ id: "one", outcomes: [AGAIN] }], contract([first, END]));
  advance(game, 10 * MINUTE);
  assert(settle(game).some(({ type }) => type === "quest_completed"));
  assert(game.state.quests.active.length <= MOST_CONTRACTS);
  assertEquals(stateHash(reloaded(game)), stateHash(game));
});

Deno.test("quests that begin each other go only so deep at once, and the rest follow", () => {
  const call = (index: number) => ({ type: "quest", quest: `link_${index % 40}` });
  const links = Array.from({ length: 40 }, (_, index) => (
    { ...contract([{ ...END, outcomes: [call(index + 1)] }]), id: `link_${index}`, roles: {}, contract: undefined }
  ));
  const game = gameWith([{ id: "one", outcomes: [call(0)] }], ...links);
  advance(game, 10 * MINUTE);
  assertEquals(game.state.quests.ended.length, 15);
  settle(game);
  assertEquals([game.state.quests.ended.length, game.state.quests.owed], [40, {}]);
});

Deno.test("a delay that falls while time is passing does not run the clock on and then back", () => {
  const stages = [
    { id: "one", outcomes: [{ type: "delay", minutes: 600 }] },
    { id: "two", after: "one", hours: 5, outcomes: [{ type: "flag", flag: "later" }] },
  ];
  const game = gameWith(stages, contract([FIRST, END]));
  const start = game.state.clock;
  advance(game, HOUR);
  assertEquals(game.state.clock, start + HOUR);
  assertEquals(game.state.story.due["trio/two"], start + 10 * MINUTE + 5 * HOUR);
});
