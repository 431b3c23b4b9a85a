import { assert, assertEquals, assertGreater } from "@std/assert";
import { around, distance, type Point } from "../../../../core/math/grid.ts";
import { entry } from "../../../../core/math/table.ts";
import { type Game, type GameEvent, observe, whyNot } from "../../../../core/mod.ts";
import { takeStock } from "../../../../core/play/apply.ts";
import { goToLevel } from "../../../../core/play/delve/stairs.ts";
import { heroOf, partyOf, stateHash } from "../../../../core/play/game.ts";
import { remember } from "../../../../core/play/surroundings/memory.ts";
import { battleOf, sceneOf } from "../../../../core/play/surroundings/scene.ts";
import { removeForGood } from "../../../../core/play/surroundings/creatures.ts";
import { inflict } from "../../../../core/play/traps/carried.ts";
import { spring } from "../../../../core/play/traps/springing.ts";
import { trapAt } from "../../../../core/play/traps/trap.ts";
import { activeCreature, fighters, freshTurn } from "../../../../core/rules/combat/fight.ts";
import { shove } from "../../../../core/rules/combat/forced_movement.ts";
import { endTurn } from "../../../../core/rules/combat/turns.ts";
import type { Creature } from "../../../../core/rules/creature.ts";
import { content } from "../../../support/content.ts";
import { ofType, only } from "../../../support/events.ts";
import { beside, build, must, reloaded, settle, startGame, summon, worldOf } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { carry } from "../../../support/scent.ts";
import { addCompanion, hall, HOPELESS, STEPS_TO_TRAP, SURE, trapTile, walk } from "./hall.ts";

const FOE = "wolf";
const UNSEEN = { find: HOPELESS, save: HOPELESS };

function foesOf(game: Game): Creature[] {
  return fighters(present(battleOf(game))).filter(({ side }) => side === "hostile");
}

/** Starts a fight with one foe, and gives the hero a turn. */
function fight(game: Game, at: Point): Creature {
  const foe = summon(game, FOE, at);
  settle(game);
  const { fight } = present(battleOf(game));
  Object.assign(fight, { current: fight.order.findIndex(({ id }) => id === heroOf(game).id), turn: freshTurn(6) });
  return foe;
}

function throwBack(game: Game, foe: Creature): readonly GameEvent[] {
  game.events = [];
  shove(present(battleOf(game)), foe, heroOf(game).at, 1);
  takeStock(game);
  return game.events;
}

Deno.test("a trap springs once under the hero, whether or not it is known", () => {
  for (const find of [SURE, HOPELESS]) {
    const game = hall("spike_plate", { find, save: HOPELESS });
    const { hp } = heroOf(game);
    const { amount } = only(walk(game, STEPS_TO_TRAP), "damaged");
    assert(amount >= 1 && amount <= 8 && heroOf(game).hp === hp - amount);
    assertEquals(ofType([...walk(game, 1), ...walk(game, -2)], "trap_sprung"), []);
    assertEquals(observe(game).traps.known[0]?.status, "sprung");
  }
});

Deno.test("a companion who stands on a trap does not spring it", () => {
  const game = hall("spike_plate", UNSEEN);
  const friend = addCompanion(game);
  walk(game, 4);
  const { at } = friend;
  friend.at = { ...at, ...trapTile(game) };
  assertEquals(ofType(must(game, { type: "step", dx: 0, dy: 1 }), "trap_sprung"), []);
});

Deno.test("a save halves damage and lost MP, and escapes the condition", () => {
  const [failed, saved] = [HOPELESS, SURE].map((save) => {
    const dice = { count: 0, sides: 1, bonus: 5 };
    const harms = [
      { type: "damage", dice, damage_type: "necrotic" },
      { type: "drain_mp", dice },
      { type: "condition", condition: "frightened" },
    ] as const;
    const game = hall("grave_ward", { find: HOPELESS, save, harms }, { hero: { class: "scent_broker" } });
    const hero = heroOf(game);
    const { hp, mp } = hero;
    walk(game, STEPS_TO_TRAP);
    return [hp - hero.hp, mp - hero.mp, game.state.traps.carried.length];
  });
  assertEquals([failed, saved], [[5, 5, 1], [2, 2, 0]]);
});

Deno.test("a radius catches those near, and no further", () => {
  const game = hall("rockfall", UNSEEN);
  const [near] = [addCompanion(game), addCompanion(game), addCompanion(game)];
  const at = trapTile(game);
  const hurt = ofType(walk(game, STEPS_TO_TRAP), "damaged").map(({ who }) => who);
  assertEquals(hurt, partyOf(game).filter((member) => distance(member.at, at) <= 1).map(({ id }) => id));
  assert(hurt.includes(near.id) && hurt.length < 4);
});

Deno.test("every kind, at level 20, leaves its victim up, and the most involved play on alike after a reload", () => {
  for (const { id: kind, harms, sequel } of content.traps.values()) {
    const game = hall(kind, UNSEEN, { level: 20, tenant: FOE });
    walk(game, STEPS_TO_TRAP - 1);
    const twin = sequel || harms.length > 2 ? reloaded(game) : undefined;
    const events = walk(game, 1);
    const after = events.slice(events.indexOf(only(events, "trap_sprung")) + 1);
    assert(after.some(({ type }) => type !== "tested"), `${kind} did nothing.`);
    assert(heroOf(game).hp >= 1 && heroOf(game).mp >= 0, kind);
    if (!twin) continue;
    walk(twin, 1);
    assertEquals(stateHash(reloaded(twin)), stateHash(game), kind);
  }
});

Deno.test("a condition waits on the party, through a save, and then runs its turns in the next fight", () => {
  const first = hall("iron_jaws", UNSEEN);
  walk(first, STEPS_TO_TRAP + 1);
  const game = reloaded(first);
  const hero = heroOf(game);
  assertEquals([observe(game).hero.badges.map(({ name }) => name), hero.conditions], [["Lamed next fight"], []]);
  summon(game, FOE, beside(game, 4, 0));
  settle(game);
  assertEquals(observe(game).hero.badges.map(({ name }) => name), ["Lamed"]);
  const battle = present(battleOf(game));
  const strides: number[] = [];
  for (; strides.length < 4; endTurn(battle)) {
    if (activeCreature(battle) === hero) strides.push(battle.fight.turn.movement);
  }
  const full = strides[3]!;
  assertEquals(strides, [...Array(3).fill(Math.floor(full / 2)), full]);
});

Deno.test("a cure lifts what it names of what is carried, and nothing else", () => {
  const game = hall("wire_snare", UNSEEN);
  walk(game, STEPS_TO_TRAP);
  const [hero, snared] = [heroOf(game), [...game.state.traps.carried]];
  const drink = { type: "use_item", item: "antidote", target: hero.id } as const;
  carry(game, "antidote");
  assertEquals(whyNot(game, drink), "Grev has nothing that this would end.");
  inflict(game, sceneOf(game), hero, "poisoned", 12);
  only(must(game, drink), "affliction_cured");
  assertEquals(game.state.traps.carried, snared);
});

Deno.test("a night's sleep lifts what is carried, and a short rest does not", () => {
  const game = hall("wire_snare", UNSEEN);
  walk(game, STEPS_TO_TRAP);
  must(game, { type: "rest", kind: "short" });
  assertEquals(game.state.traps.carried.length, 1);
  only(must(game, { type: "rest", kind: "camp" }), "afflictions_slept_off");
  assertEquals(observe(game).hero.badges, []);
});

Deno.test("an alarm brings the floor's own foes at once, on ground that can be walked to", () => {
  const game = hall("howling_skull", UNSEEN, { level: 4, tenant: FOE });
  const { x, y } = trapTile(game);
  for (let dy = -9; dy < 9; dy++) build(game, { x: x + 2, y: y + dy }, "stone_wall");
  only(walk(game, STEPS_TO_TRAP), "fight_began");
  const foes = foesOf(game);
  assertGreater(foes.length, 1);
  assert(foes.every(({ at, build }) => at.x < x + 2 && build.kind === "template" && build.template === FOE));
  assertEquals(game.state.traps.carried, [], "Its own fright takes hold in this fight.");
});

Deno.test("an alarm in a dungeon with no foes of its own still brings a fight", () => {
  const game = hall("bell_wire", { find: HOPELESS });
  walk(game, STEPS_TO_TRAP);
  assertGreater(foesOf(game).length, 0);
});

Deno.test("a false floor drops the whole party at the next floor's stairs", () => {
  const game = hall("false_floor", UNSEEN);
  const friend = addCompanion(game);
  assertEquals(only(walk(game, STEPS_TO_TRAP), "floor_gave_way").level, 2);
  const { at } = heroOf(game);
  const { floor } = present(game.ground.floorAt(at.x, at.y));
  assertEquals([floor.level, distance(at, floor.up), distance(at, friend.at)], [2, 0, 1]);
});

Deno.test("in a fight a known trap is stepped over, and a hidden one springs and ends undoing", () => {
  const [known, hidden] = [SURE, HOPELESS].map((find) => {
    const game = hall("wire_snare", { find, save: HOPELESS });
    walk(game, 3);
    // Lighting up new ground would end undoing by itself.
    const area = around(trapTile(game), 20);
    remember(game, { ...area, flags: new Uint8Array(area.width * area.height).fill(1) });
    fight(game, beside(game, 0, 4));
    const sprung = ofType(must(game, { type: "move", to: trapTile(game) }), "trap_sprung").length;
    return [sprung, heroOf(game).conditions.map(({ id }) => id), whyNot(game, { type: "undo" }) === undefined];
  });
  assertEquals([known, hidden], [[0, [], true], [1, ["restrained"], false]]);
});

Deno.test("a foe thrown on to a trap springs it, unless it is an alarm or a drop", () => {
  const sprung = ["wire_snare", "bell_wire", "false_floor"].map((kind) => {
    const game = hall(kind, { find: SURE, save: HOPELESS });
    walk(game, 3);
    const foe = fight(game, beside(game, 1, 0));
    const events = throwBack(game, foe);
    assertEquals(distance(foe.at, trapTile(game)), 0);
    return [ofType(events, "trap_sprung").length, foe.conditions.length];
  });
  assertEquals(sprung, [[1, 1], [0, 0], [0, 0]]);
});

Deno.test("whoever begins a fight over a hidden trap finds it, so taking a move back is safe", () => {
  const game = hall("spike_plate", UNSEEN);
  walk(game, 3);
  const hero = heroOf(game);
  hero.at = { ...hero.at, ...trapTile(game) };
  fight(game, beside(game, 0, 4));
  must(game, { type: "move", to: beside(game, -1, 0) });
  assertEquals([ofType(must(game, { type: "undo" }), "trap_sprung"), knownStatus(game)], [[], "found"]);
});

function knownStatus(game: Game): string | undefined {
  return observe(game).traps.known[0]?.status;
}

Deno.test("at any spot of a generated dungeon, an alarm finds room for foes", () => {
  const bell = { ...entry(content.traps, "bell_wire"), dungeons: [], find: HOPELESS };
  const rules = { ...content, traps: new Map([[bell.id, bell]]) };
  let sprung = 0;
  for (const { id } of worldOf().sites.filter((_, index) => index % 9 === 0).slice(0, 6)) {
    const game = startGame({}, worldOf(), rules);
    goToLevel(game, id, 1);
    const dungeon = present(game.ground.dungeonOf(id));
    for (const floor of dungeon.floors) {
      for (const spot of floor.traps) {
        game.state.fight = null;
        heroOf(game).at = { x: spot.x, y: spot.y, level: floor.level, span: 1 };
        spring(game, present(trapAt(game, dungeon, floor, spot)), heroOf(game), "trodden");
        const foes = foesOf(game);
        assertGreater(foes.length, 0, spot.id);
        assert(foes.every(({ at }) => game.ground.passageAt(at.x, at.y) !== "blocked" && at.level === floor.level));
        for (const foe of foes) removeForGood(game, foe);
        sprung++;
      }
    }
  }
  assertGreater(sprung, 10);
});
