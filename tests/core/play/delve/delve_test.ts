import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { distance, type Point, samePoint } from "../../../../core/math/grid.ts";
import {
  apply,
  type Command,
  type Game,
  interactions,
  observe,
  previewExplore,
  previewStairs,
  previewWalk,
  whyNot,
} from "../../../../core/mod.ts";
import { loreRead } from "../../../../core/play/delve/state.ts";
import { concludeFight } from "../../../../core/play/fights/aftermath.ts";
import { isCleared } from "../../../../core/play/delve/mod.ts";
import { arriveAt, goToLevel } from "../../../../core/play/delve/stairs.ts";
import { heroOf, partyOf, stateHash } from "../../../../core/play/game.ts";
import { battleOf } from "../../../../core/play/surroundings/scene.ts";
import { creaturesIn } from "../../../../core/play/surroundings/creatures.ts";
import { xpForLevel } from "../../../../core/rules/character/levels.ts";
import type { FightOutcome } from "../../../../core/rules/combat/turns.ts";
import { fightOut, standStill } from "../../../support/bot.ts";
import { content } from "../../../support/content.ts";
import { CACHE_FANGS, DC, delveInto, stepTo, walkTo } from "../../../support/delving.ts";
import { ofType, only, typesOf } from "../../../support/events.ts";
import { build, must, reloaded, settle } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";

function isOn(game: Game, tile: Point): boolean {
  return samePoint(heroOf(game).at, tile);
}

function refusal(game: Game, command: Command): string {
  return present(whyNot(game, command), `${command.type} was allowed.`);
}

function endFight(game: Game, outcome: FightOutcome): void {
  concludeFight(game, present(battleOf(game)), outcome);
}

const TWO_FLOORS = [["#######", "#<...>#", "#######"], ["#######", "#<...P#", "#######"]];

Deno.test("stairs lead down and back to where they began, and a new floor pays once", () => {
  const { game, dungeon, at } = delveInto(TWO_FLOORS, { suitedLevel: 5 });
  assertMatch(refusal(game, { type: "take_stairs", at: at(">") }), /out of reach/);
  const { clock, marched } = game.state;
  walkTo(game, at(">"));
  assertEquals([game.state.clock - clock, game.state.marched], [4 * 10, marched]);
  const { xp } = only(must(game, { type: "take_stairs", at: at(">") }), "floor_reached");
  assertEquals(xp, Math.round((xpForLevel(6) - xpForLevel(5)) * 0.04));
  assert(isOn(game, at("<", 2)));
  must(game, { type: "take_stairs", at: at("<", 2) });
  assert(isOn(game, at(">")));
  assertEquals(ofType(must(game, { type: "take_stairs", at: at(">") }), "floor_reached"), []);

  goToLevel(game, dungeon.id, 1);
  only(must(game, { type: "take_stairs", at: at("<") }), "dungeon_left");
  assertEquals(observe(game).delve.mouths.map(({ suitedLevel }) => suitedLevel), [5]);
  const entered = only(must(game, present(interactions(game)[0]).command), "dungeon_entered");
  assertMatch(entered.warning ?? "", /far beyond your party, which is level 1/);
});

Deno.test("a dungeon with no boss is cleared by its prize, once, and can then be left from anywhere", () => {
  const { game, dungeon, at } = delveInto(TWO_FLOORS);
  goToLevel(game, dungeon.id, 2);
  settle(game);
  walkTo(game, at("P", 2));
  assertMatch(refusal(game, { type: "leave_dungeon" }), /until the place is cleared/);
  const copy = reloaded(game);
  const open: Command = { type: "open_cache", at: at("P", 2) };
  const events = must(game, open);
  assertEquals(must(copy, open), events);
  assertEquals(only(events, "dungeon_cleared").xp, Math.round(xpForLevel(2) / 4));
  assertEquals(game.ground.fixtureAt(open.at.x, open.at.y)?.look, "open_chest");
  assertMatch(refusal(reloaded(game), open), /nothing to open/);
  assertEquals(ofType(must(game, { type: "leave_dungeon" }), "dungeon_cleared"), []);
  assert(isOn(game, dungeon.mouth));
  assertEquals(observe(game).delve.cleared, [dungeon.id]);
});

Deno.test("a dungeon with a boss is cleared when the boss falls, even if the party then does", () => {
  const { game, dungeon } = delveInto([["#######", "#<.P.B#", "#######"]]);
  assert(game.state.fight && !isCleared(game, dungeon.id));
  Object.assign(present(game.state.creatures.B), { hp: 0, life: { state: "dead" } });
  Object.assign(heroOf(game), { hp: 0, life: { state: "stable" } });
  only(settle(game), "dungeon_cleared");
  assertEquals(observe(game).delve.floor, undefined);
});

const LOCKED = [["#########", "#k.<.L.*#", "#########"]];

Deno.test("a lock is picked once, and its key opens it all the same", () => {
  const { game, at } = delveInto(LOCKED, { dc: DC.hopeless });
  const door = at("L");
  walkTo(game, door);
  assertEquals(interactions(game)[0]?.odds?.chance, 0);
  assertMatch(refusal(game, { type: "unlock", at: door }), /need the brass key/);
  only(must(game, { type: "pick_lock", at: door }), "lock_held");
  assertMatch(refusal(reloaded(game), { type: "pick_lock", at: door }), /tried your best/);
  walkTo(game, at("k"));
  must(game, { type: "open_cache", at: at("k") });
  assertEquals(observe(reloaded(game)).delve.floor?.keys, ["brass key"]);
  walkTo(game, door);
  assertEquals(only(must(game, { type: "unlock", at: door }), "lock_opened").how, "key");
  walkTo(game, at("*"));
  assert(isOn(game, at("*")));
});

Deno.test("a party that finds itself behind a locked door can draw the bolt", () => {
  const { game, at } = delveInto(LOCKED, { dc: DC.hopeless });
  walkTo(game, at("L"));
  must(game, { type: "pick_lock", at: at("L") });
  arriveAt(game, at("*"));
  settle(game);
  const { path, command } = present(previewExplore(game));
  for (const tile of path) must(game, stepTo(game, tile));
  assertEquals(only(must(game, present(command)), "lock_opened").how, "unbarred");
});

Deno.test("a locked cache is picked whole or forced for three quarters, with one try at each", () => {
  const drawing = [["####", "#<l#", "####"]];
  for (const [type, share] of [["pick_lock", 1], ["force_lock", 0.75]] as const) {
    const { game, at } = delveInto(drawing);
    const { fangs } = game.state;
    assertMatch(refusal(game, { type: "open_cache", at: at("l") }), /locked/);
    must(game, { type, at: at("l") });
    assertEquals(game.state.fangs - fangs, CACHE_FANGS * share);
  }
  const { game, at } = delveInto(drawing, { dc: DC.hopeless });
  for (const type of ["pick_lock", "force_lock"] as const) {
    only(must(game, { type, at: at("l") }), "lock_held");
    assertMatch(refusal(game, { type, at: at("l") }), /tried your best/);
  }
  assertEquals(observe(game).delve.floor?.caches.map(({ lock }) => lock), ["jammed"]);
});

Deno.test("a secret door that is not found is a wall in every view, preview and event", () => {
  const [secret, plain] = ["#<..S.c#", "#<..####"].map((row) => {
    const { game, at } = delveInto([["########", row, "########"]], { dc: DC.hopeless });
    const [wall, beyond] = [3, 4].map((dx) => ({ x: at("<").x + dx, y: at("<").y }));
    const events = [...walkTo(game, wall!), ...must(game, { type: "search" })];
    const refusals = (["unlock", "pick_lock", "climb"] as const).map((type) => whyNot(game, { type, at: wall! }));
    return [events, observe(game), interactions(game), previewWalk(game, beyond!), previewExplore(game), refusals];
  });
  assertEquals(secret, plain);
});

Deno.test("a secret door is noticed from two tiles, and found by a search from six", () => {
  const drawing = [["############", "#<......S.c#", "############"]];
  const passing = delveInto(drawing);
  const door = passing.at("S");
  assertEquals(ofType(walkTo(passing.game, { ...door, x: door.x - 3 }), "secret_found"), []);
  only(must(passing.game, { type: "step", dx: 1, dy: 0 }), "secret_found");
  assertEquals(passing.game.ground.passageAt(door.x, door.y), "free");

  const { game } = delveInto(drawing);
  assertEquals(only(must(game, { type: "search" }), "searched").found, 0);
  must(game, { type: "step", dx: 1, dy: 0 });
  assertEquals(only(must(game, { type: "search" }), "searched").found, 1);
});

Deno.test("a climb that is made can be made back, and a fall leaves the party alive where it was", () => {
  const drawing = [["#####", "#<C*#", "#...#", "#####"]];
  const made = delveInto(drawing);
  for (const end of "*<") {
    only(must(made.game, { type: "climb", at: made.at("C") }), "climbed");
    assert(isOn(made.game, made.at(end)));
  }
  const { game, at } = delveInto(drawing, { dc: DC.hopeless, suitedLevel: 20 });
  heroOf(game).hp = 3;
  only(must(game, { type: "climb", at: at("C") }), "climb_failed");
  assertEquals([heroOf(game).hp, isOn(game, at("<"))], [1, true]);
  assertMatch(refusal(game, { type: "climb", at: at("C") }), /go round/);
});

Deno.test("a walk goes round a hazard, which tries the party once and takes no last hit point", () => {
  const { game, at } = delveInto([["#######", "#<.~~*#", "#.....#", "#######"]], { suitedLevel: 20 });
  assertEquals(ofType(walkTo(game, at("*")), "hazard_met"), []);
  assertMatch(observe(game).delve.floor?.hazards[0]?.risk ?? "", /DC 17.* 7d4 poison/);
  const hazards = new Map([...content.hazards].map(([id, def]) => [id, { ...def, dc: DC.hopeless }]));
  const doomed = { ...game, content: { ...content, hazards } };
  heroOf(game).hp = 3;
  assertEquals(only(must(doomed, { type: "step", dx: -1, dy: 0 }), "hazard_met").passed, false);
  assertEquals([heroOf(game).hp, game.state.traps.carried.map(({ condition }) => condition)], [1, ["poisoned"]]);
  assertEquals(ofType(must(doomed, { type: "step", dx: -1, dy: 0 }), "hazard_met"), []);
});

Deno.test("inscriptions hold their own kind's lore first, never repeat, and pay once", () => {
  const own = [...content.lore.values()].filter(({ dungeons }) => dungeons.includes("cave")).map(({ id }) => id);
  const count = own.length + 2;
  const { game, dungeon: { floors: [floor] } } = delveInto([
    ["#".repeat(count + 2), `#${"?".repeat(count)}#`, `#<${".".repeat(count - 1)}#`, "#".repeat(count + 2)],
  ]);
  for (const { x, y } of floor!.inscriptions) {
    walkTo(game, { x, y: y + 1 });
    const [first, again] = [0, 1].map(() => only(must(game, { type: "read", at: { x, y } }), "inscription_read"));
    assert(first!.xp > 0);
    assertEquals(again, { ...first!, xp: 0 });
  }
  assertEquals(new Set(loreRead(reloaded(game))).size, count);
  assertEquals(loreRead(game).slice(0, own.length).toSorted(), own.toSorted());
});

Deno.test("every kind of dungeon has five inscriptions of its own, and every hazard laid in one has rules", () => {
  for (const { id, hazards } of content.dungeons.values()) {
    assert([...content.lore.values()].filter(({ dungeons }) => dungeons.includes(id)).length >= 5, id);
    for (const hazard of hazards) assert(content.hazards.has(hazard), hazard);
  }
});

Deno.test("walks are planned from what has been seen, whatever lies beyond", () => {
  const [open, shut] = ["#.....*#", "#..#..*#"].map((row) => {
    const { game, at } = delveInto([["########", "#<.....#", "######.#", "######.#", row, "########"]]);
    return [previewWalk(game, { ...at("*"), x: at("<").x }), previewWalk(game, at("*")), previewExplore(game)];
  });
  assertEquals(open, shut);
  assertNotEquals(open![2], undefined);
});

for (const species of ["wolf", "brown_bear"]) {
  Deno.test(`exploring takes a ${species} through every cache, door and floor to the prize`, () => {
    const { game, dungeon } = delveInto([
      ["###########", "#<..#..k..#", "#...#.....#", "#.....##L##", "##?#.##...#", "####c##.>.#", "###########"],
      ["#########", "#<.##..P#", "#..~~...#", "#l.##...#", "#########"],
    ], { hero: { species } });
    const seen: string[] = [];
    for (let outing = previewExplore(game); outing && seen.length < 500; outing = previewExplore(game)) {
      const [next] = outing.path;
      seen.push(...typesOf(must(game, next ? stepTo(game, next) : present(outing.command))));
    }
    assert(isCleared(game, dungeon.id));
    const count = (type: string) => seen.filter((one) => one === type).length;
    assertEquals(["cache_opened", "lock_opened", "inscription_read"].map(count), [4, 2, 1]);
    assertEquals(previewStairs(game, "up")?.goal, "stairs");
  });
}

Deno.test("companions never land beyond a wall", () => {
  const { game, at } = delveInto([["#######", "#...###", "#...###", "#######", "#<...*#", "#######"]]);
  for (const id of ["a", "b", "c"]) {
    game.state.creatures[id] = { ...structuredClone(heroOf(game)), id };
    game.state.party.push(id);
  }
  arriveAt(game, at("<"));
  assertEquals(partyOf(game).map(({ at }) => at.y), Array(4).fill(at("<").y));
  assertEquals(new Set(partyOf(game).map(({ at }) => at.x)).size, 4);
});

Deno.test("a hero who is walled up comes out on the side of the stairs", () => {
  const { game, at } = delveInto([["########", "#<..#*.#", "########"]]);
  heroOf(game).at = { ...heroOf(game).at, ...at("*") };
  build(game, at("*"), "cave_wall");
  settle(game);
  assert(heroOf(game).at.x < at("*").x - 1);
});

const HALL = ["######", "#<...#", "####.#", ...Array<string>(11).fill("#....#"), "#g...#", "######"];

Deno.test("a short rest needs no foe within earshot, and a camp needs none on the floor", () => {
  const { game, dungeon: { floors: [floor] }, at } = delveInto([HALL]);
  assertEquals(whyNot(game, { type: "rest", kind: "short" }), undefined);
  assertMatch(refusal(game, { type: "rest", kind: "camp" }), /Clear this floor/);
  assertMatch(refusal(game, { type: "burn" }), /down here/);
  game.state.gone.push(floor!.spawns[0]!.id);
  must(game, { type: "rest", kind: "camp" });
  assert(isOn(game, at("<")));

  const near = delveInto([["#####", "#<..#", "###.#", "#g..#", "#####"]]).game;
  assertMatch(refusal(near, { type: "rest", kind: "short" }), /this part of the floor/);
  const walledOff = delveInto([["#####", "#<..#", "#####", "#g..#", "#####"]]).game;
  assertEquals(whyNot(walledOff, { type: "rest", kind: "camp" }), undefined);
});

Deno.test("a party falls back to quiet stairs, and a beaten one wakes in the open", () => {
  const fled = delveInto([HALL]);
  walkTo(fled.game, { ...fled.at("g"), x: fled.at("g").x + 3 });
  endFight(fled.game, "fled");
  assert(isOn(fled.game, fled.at("<")));

  const { game, dungeon, at } = delveInto([TWO_FLOORS[0]!, ["######", "#<..g#", "######"]]);
  goToLevel(game, dungeon.id, 2);
  settle(game);
  endFight(game, "fled");
  assert(isOn(game, at(">")));

  const beaten = delveInto([["######", "#<..g#", "######"]], { deathMode: "standard" });
  endFight(beaten.game, "defeat");
  assert(distance(heroOf(beaten.game).at, beaten.dungeon.mouth) <= 48);
});

Deno.test("guards walk their beat in file, a step every 20 seconds, and never on to anyone", () => {
  // There and back along a passage, which has them pass each other.
  const beat = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2].map((x) => ({ x, y: 3 }));
  const { game, dungeon: { floors: [floor] }, at } = delveInto(
    [["########", "#<.....#", "########", "#gg.*..#", "########"]],
    { beat },
  );
  const places = () => creaturesIn(game, floor!).map(({ at }) => `${at.x - floor!.x},${at.y - floor!.y}`);
  game.state.clock = 200 * 200 + 2 * 20;
  assertEquals(places(), ["1,1", "3,3", "2,3"]);
  must(game, { type: "hold_still" });
  assertEquals(places(), ["1,1", "4,3", "3,3"]);
  heroOf(game).at = { ...heroOf(game).at, ...at("*") };
  for (const _ of beat) {
    game.state.clock += 20;
    assertEquals(new Set(places()).size, 3);
  }
});

Deno.test("junk in place of a tile is refused, and changes nothing", () => {
  const { game } = delveInto(LOCKED);
  const before = stateHash(game);
  for (const type of ["take_stairs", "unlock", "pick_lock", "force_lock", "open_cache", "climb", "read"]) {
    for (const at of ["null", "7", '"here"', "[]", "{}", '{"x":0.5,"y":1}', '{"x":-1e9,"y":1e15}']) {
      assertEquals(apply(game, JSON.parse(`{"type":"${type}","at":${at}}`)).ok, false);
    }
  }
  assertEquals(stateHash(game), before);
});

Deno.test("a fight takes in no foe beyond a wall, and ends where it stands when the sides lose each other", () => {
  const { game, dungeon, at } = delveInto([["############", "#<......g#B#", "#.........##", "############"]]);
  if (!game.state.fight) walkTo(game, { ...at("g"), x: at("g").x - 2 });
  const guard = present(dungeon.floors[0]!.spawns.find(({ id }) => id !== dungeon.boss));
  assertEquals(game.state.fight?.order.map(({ id }) => id).toSorted(), [guard.id, "hero"].toSorted());
  for (const dy of [0, 1]) build(game, { x: at("g").x - 1, y: at("g").y + dy }, "cave_wall");
  const stood = heroOf(game).at = { ...heroOf(game).at, x: at("<").x + 1 };
  assertEquals(only(fightOut(game, standStill), "fight_ended").outcome, "parted");
  assert(isOn(game, stood));
});
