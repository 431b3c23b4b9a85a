/// <reference lib="dom" />
import { assert, assertEquals } from "@std/assert";
import { type Choice, choicesOf, type Game, observe, swapsOf } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import type { Creature } from "../../../core/rules/creature.ts";
import { letterOf } from "../../../game/render/letter.ts";
import { deedIntent, fightIntent } from "../../../game/session/fight_intents.ts";
import { Hand } from "../../../game/session/hand.ts";
import { likeliestMark, marksFor, placeOf } from "../../../game/session/marks.ts";
import { beside, build, must, settle } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { skirmish, withTrait } from "../../support/skirmish.ts";

const LANCER = {
  ...withTrait({ powers: ["lance"] }),
  powers: {
    lance: {
      target: "tile",
      area: { shape: "line", size: 4 },
      effects: [{ type: "damage", dice: "1d6", damage_type: "fire" }],
    },
  },
};

function named(choices: readonly Choice[], name: string): Choice {
  return present(choices.find((choice) => choice.name === name));
}

function put(game: Game, creature: Creature | undefined, dx: number, dy: number): Creature {
  const moved = present(creature);
  moved.at = { ...moved.at, ...beside(game, dx, dy) };
  settle(game);
  return moved;
}

function dealt(game: Game, hand = new Hand()): readonly Choice[] {
  hand.deal(game, observe(game).fight, false);
  return hand.choices.value;
}

Deno.test("what is used up keeps its place until the fight ends", () => {
  const { game } = skirmish(["dummy"]);
  const hand = new Hand();
  const before = dealt(game, hand).map(({ name }) => name);
  const { bag } = heroOf(game);
  bag.splice(bag.findIndex(({ item }) => item === "tonic"), 1);
  const after = dealt(game, hand);
  assertEquals(after.map(({ name }) => name), before);
  assertEquals([named(after, "Tonic").count, named(after, "Tonic").refused], [0, "There are none left."]);
  hand.deal(game, undefined, true);
  assert(dealt(game, hand).every(({ name }) => name !== "Tonic"));
});

Deno.test("an attack that is gained in a fight displaces none", () => {
  const { game } = skirmish(["dummy"], LANCER);
  const hand = new Hand();
  const before = dealt(game, hand).map(({ name }) => name);
  heroOf(game).bag.push({ item: "knife", count: 1 });
  must(game, { type: "equip", item: "knife" });
  assertEquals(dealt(game, hand).map(({ name }) => name), ["Knife", ...before.slice(1), "Knife, thrown"]);
});

Deno.test("scenery is offered only where it can be worked this turn", () => {
  const { game } = skirmish(["dummy"]);
  // Six tiles of movement would bring the hero beside it, but for the wall of crates on the way.
  build(game, beside(game, -7, 0), "barrel");
  for (let dy = -7; dy <= 7; dy++) build(game, beside(game, -6, dy), "crate");
  const far = named(dealt(game), "Tip barrel");
  assertEquals([far.spots, far.refused], [[], "Too far to reach this turn."]);
  build(game, beside(game, 0, -3), "barrel");
  const near = named(dealt(game), "Tip barrel");
  assertEquals([near.spots, near.refused], [[beside(game, 0, -3)], undefined]);
});

Deno.test("the keys stay on a target only while the choice in hand can reach it", () => {
  const { game, foes } = skirmish(["dummy", "dummy", "dummy"]);
  const [near, within, far] = [put(game, foes[0], 1, 0), put(game, foes[1], 0, 4), put(game, foes[2], 12, 0)];
  const aimedAt = (favourite: Creature) => {
    const mark = present(likeliestMark(game, observe(game), named(choicesOf(game), "Shove"), favourite.id));
    return "id" in mark && mark.id;
  };
  assertEquals(aimedAt(far), near.id);
  assertEquals(aimedAt(within), within.id);
});

Deno.test("a foe who is knocked out is passed over by the keys and the pointer, however near or lately struck", () => {
  const { game, foes } = skirmish(["dummy", "dummy"]);
  const [down, up] = [put(game, foes[0], 1, 0), put(game, foes[1], 0, 3)];
  Object.assign(down, { hp: 0, life: { state: "stable" } });
  const [view, attack] = [observe(game), present(choicesOf(game).find(({ kind }) => kind === "attack"))];
  const standing = view.creatures.filter(({ id }) => id === up.id);
  assertEquals(marksFor(view, attack), standing);
  assertEquals([likeliestMark(game, view, attack, down.id)], standing);
  assertEquals(fightIntent(game, view, attack, down.at), {
    plans: {},
    tip: { title: down.name, lines: ["Knocked out"] },
  });
});

Deno.test("an area says when it hits no one, and when it falls short", () => {
  const { game, foes } = skirmish(["dummy", "dummy"], LANCER);
  const far = put(game, foes[0], 6, 0);
  const warnings = (dx: number, dy: number) =>
    deedIntent(game, observe(game), named(choicesOf(game), "Lance"), beside(game, dx, dy))?.tip?.warnings;
  assertEquals(warnings(-2, 0), ["Hits no one"]);
  assertEquals(warnings(6, 0), ["Hits no one", `Does not reach ${far.name}`]);
  put(game, foes[1], 2, 0);
  assertEquals(warnings(6, 0), [`Does not reach ${far.name}`]);
  assertEquals(warnings(2, 0), []);
});

Deno.test("several of a kind bear letters, and one alone does not", () => {
  const { game } = skirmish(["dummy", "dummy", "thug"]);
  assertEquals(observe(game).creatures.flatMap((creature) => letterOf(creature) ?? []).sort(), ["A", "B"]);
});

Deno.test("an area for friends is aimed at the worst hurt of them, and any other at a foe", () => {
  const area = { shape: "sphere", size: 1, affects: "allies" };
  const balm = { target: "tile", range: 8, area, effects: [{ type: "heal", dice: "1d6" }] };
  const extras = { ...withTrait({ powers: ["lance", "balm"] }), powers: { ...LANCER.powers, balm } };
  const { game, foes, mates } = skirmish(["dummy"], extras, 1);
  present(mates[0]).hp = 1;
  const aimOf = (name: string) => {
    const mark = present(likeliestMark(game, observe(game), named(choicesOf(game), name)));
    return "id" in mark && mark.id;
  };
  assertEquals([aimOf("Balm"), aimOf("Lance")], [mates[0]?.id, foes[0]?.id]);
});

Deno.test("a spare weapon is free to draw, and a second in the turn takes the action", () => {
  const { game } = skirmish(["dummy"]);
  heroOf(game).bag.push({ item: "knife", count: 2 });
  const cost = () => swapsOf(game).find(({ thing }) => thing.item.id === "knife")?.cost;
  assertEquals(cost(), "free");
  must(game, { type: "equip", item: "knife" });
  assertEquals(cost(), "action");
});

Deno.test("the keys first put an area where it catches most foes and no friend, and a summons where it takes no walk", () => {
  const blast = { target: "tile", range: 8, area: { shape: "sphere", size: 1 }, effects: LANCER.powers.lance.effects };
  const call = { target: "tile", range: 2, effects: [{ type: "summon", template: "dummy" }] };
  const extras = { ...withTrait({ powers: ["blast", "call"] }), powers: { blast, call } };
  const { game, foes, mates } = skirmish(["dummy", "dummy"], extras, 1);
  const spotOf = (name: string) => placeOf(present(likeliestMark(game, observe(game), named(choicesOf(game), name))));
  put(game, mates[0], -1, 0);
  put(game, foes[0], 4, 0);
  put(game, foes[1], 6, 0);
  assertEquals([spotOf("Blast"), spotOf("Call")], [beside(game, 5, 0), beside(game, 2, 0)]);
  put(game, foes[1], 0, 8);
  assertEquals(spotOf("Blast"), beside(game, 4, 0));
  put(game, mates[0], 3, 0);
  assertEquals(spotOf("Blast"), beside(game, 5, 0));
});
