import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { entry } from "../../../../core/math/table.ts";
import { apply, type Game, interactions, observe, previewWalk, whyNot } from "../../../../core/mod.ts";
import { heroOf, stateHash } from "../../../../core/play/game.ts";
import type { TrapDef } from "../../../../core/play/traps/content.ts";
import { trapAt } from "../../../../core/play/traps/trap.ts";
import { trialOf } from "../../../../core/play/traps/skill.ts";
import { oddsOf } from "../../../../core/play/party/trials.ts";
import { knownTraps } from "../../../../core/play/traps/view.ts";
import { xpForLevel } from "../../../../core/rules/character/levels.ts";
import { addTo } from "../../../../core/rules/items/bag.ts";
import { learn } from "../../../../core/society/knowledge/beliefs.ts";
import { factOf } from "../../../../core/society/knowledge/fact.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { classic } from "../../../support/classic.ts";
import { content } from "../../../support/content.ts";
import { ofType, only, typesOf } from "../../../support/events.ts";
import { must, reloaded, settle } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { addCompanion, hall, hallWith, HOPELESS, SURE, trapTile, walk } from "./hall.ts";

function raise(game: Game, level: number): void {
  heroOf(game).xp = xpForLevel(level);
  must(game, { type: "auto_level", on: true });
  must(game, { type: "rest", kind: "short" });
}

function oddsTo(game: Game, task: "find" | "disarm"): ReturnType<typeof oddsOf> {
  const { x, y } = heroOf(game).at;
  const { dungeon, floor } = present(game.ground.floorAt(x, y));
  return oddsOf(game, trialOf(game, present(trapAt(game, dungeon, floor, floor.traps[0]!)), task));
}

/** In faces of the d20. */
function faces(game: Game): number[] {
  return (["find", "disarm"] as const).map((task) => Math.round(20 * oddsTo(game, task).chance));
}

Deno.test("a trap is looked for from three tiles, and is then in the view with what it does", () => {
  const game = hall("dart_trap", { find: SURE }, { level: 9 });
  assertEquals(ofType(walk(game, 1), "trap_found"), []);
  assertEquals(only(walk(game, 1), "trap_found").at, trapTile(game));
  assertEquals(knownTraps(game), [trapTile(game)]);
  assertEquals(observe(reloaded(game)).traps.known[0]?.effects, [
    "Whoever sets it off takes 5d6 piercing damage and is Poisoned in the next fight",
    "A DC 14 CON save halves the loss and escapes the condition",
  ]);
});

Deno.test("a missed trap changes no view, preview, refusal or event", () => {
  const [trapped, bare] = [true, false].map((trapped) => {
    const game = hall("dart_trap", { find: HOPELESS }, { trapped });
    const at = trapTile(game);
    const beyond = { x: at.x + 2, y: at.y };
    const events = walk(game, 4);
    return [events, observe(game), interactions(game), previewWalk(game, beyond), whyNot(game, { type: "disarm", at })];
  });
  assertEquals(trapped, bare);
});

Deno.test("a miss stands through walking away and reloading, however easy the trap has become", () => {
  const game = hall("dart_trap", { find: HOPELESS });
  walk(game, 3);
  walk(game, -3);
  const easy = new Map([["dart_trap", { ...entry(game.content.traps, "dart_trap"), find: SURE }]]);
  const later = reloaded({ ...game, content: { ...game.content, traps: easy } });
  assertEquals(ofType(walk(later, 4), "trap_found"), []);
  assertEquals(later.state.traps.met["trap:1"], { kind: "dart_trap", status: "missed" });
});

Deno.test("a sense for traps finds one with no roll, even one that was missed", () => {
  const game = hall("dart_trap", { find: HOPELESS }, { hero: { class: "feral" } });
  walk(game, 3);
  walk(game, -3);
  raise(game, 4);
  const events = walk(game, 2);
  assertEquals([only(events, "trap_found").sense, ofType(events, "tested")], ["Trap-Shy", []]);
});

Deno.test("a kit, advice and class features each add their bonus, by name", () => {
  const game = hall("dart_trap", { find: { ability: "INT", dc: 19 }, disarm: { ability: "DEX", dc: 20 } }, {
    hero: { class: "claw_wright" },
  });
  const [find = 0, disarm = 0] = faces(game);
  addTo(heroOf(game).bag, { item: "trap_kit" }, 1);
  assertEquals(faces(game), [find + 2, disarm + 2]);
  for (const id of ["traps_clean_floor", "traps_wedge_first"]) {
    learn(game, PARTY, factOf(entry(content.facts, id)), "heard", game.state.lastTown);
  }
  assertEquals(faces(game), [find + 4, disarm + 3]);
  raise(game, 3);
  assertEquals(faces(reloaded(game)), [find + 7, disarm + 6]);
  assertMatch(oddsTo(game, "disarm").reasons.join(), /\+3 Knows the Make.*\+2 Trap kit.*\+1 Advice on disarming traps/);
});

/** A hero of a classic class, before a dart trap. */
function classicHall(classId: string, changes: Partial<TrapDef>): Game {
  const { traps } = hall("dart_trap", changes).content;
  return hallWith({ ...classic, traps }, { hero: { class: classId } });
}

Deno.test("Natural Explorer helps a Ranger to find a trap, and not to disarm it", () => {
  const game = classicHall("ranger", {});
  assertMatch(oddsTo(game, "find").reasons.join(), /\+3 Natural Explorer/);
  assertNotMatch(oddsTo(game, "disarm").reasons.join(), /Natural Explorer/);
});

Deno.test("Cunning Action helps a Rogue to disarm a trap from level 2", () => {
  const game = classicHall("rogue", { disarm: { ability: "DEX", dc: 20 } });
  const [, before = 0] = faces(game);
  raise(game, 2);
  assertEquals(faces(game)[1], before + 3);
  assertMatch(oddsTo(game, "disarm").reasons.join(), /\+3 Cunning Action/);
});

Deno.test("Danger Sense shows a Barbarian a trap with no roll from level 2", () => {
  const game = classicHall("barbarian", { find: HOPELESS });
  assertEquals(ofType(walk(game, 3), "trap_found"), []);
  walk(game, -3);
  raise(game, 2);
  const events = walk(game, 2);
  assertEquals([only(events, "trap_found").sense, ofType(events, "tested")], ["Danger Sense", []]);
});

Deno.test("disarming gives every member 2% of a level, once, and makes the tile safe", () => {
  const game = hall("spike_plate", { find: SURE, disarm: SURE });
  const friend = addCompanion(game);
  const disarm = { type: "disarm", at: trapTile(game) } as const;
  walk(game, 3);
  assert(whyNot(game, disarm), "It is out of reach.");
  walk(game, 1);
  assertEquals(interactions(game)[0]?.command, disarm);
  const before = [heroOf(game).xp, friend.xp];
  assertEquals(only(must(game, disarm), "trap_disarmed").xp, 6);
  assertEquals([heroOf(game).xp, friend.xp], before.map((xp) => xp + 6));
  assert(whyNot(reloaded(game), disarm));
  assertEquals([ofType(walk(game, 2), "trap_sprung"), knownTraps(game)], [[], []]);
});

Deno.test("a fumble springs the trap on whoever tried", () => {
  const game = hall("spike_plate", { find: SURE, disarm: HOPELESS, save: undefined });
  walk(game, 4);
  const events = must(game, { type: "disarm", at: trapTile(game) });
  assertEquals(typesOf(events), ["tested", "trap_sprung", "damaged"]);
  assertEquals([only(events, "damaged").who, only(events, "trap_sprung").how], [heroOf(game).id, "fumbled"]);
});

Deno.test("junk for a tile is refused, and changes nothing", () => {
  const game = hall("spike_plate", { find: SURE });
  walk(game, 4);
  const hash = stateHash(game);
  for (const at of ["null", '"here"', "[]", '{"x":1.5,"y":2}', "7", "{}"]) {
    assertEquals(apply(game, JSON.parse(`{"type":"disarm","at":${at}}`)).ok, false);
  }
  assertEquals(stateHash(game), hash);
});

Deno.test("every kind is set somewhere, and only where it suits", () => {
  const game = hallWith(content);
  const { x, y } = heroOf(game).at;
  const { dungeon: model } = present(game.ground.floorAt(x, y));
  const seen = new Set<string>();
  for (const kind of content.dungeons.keys()) {
    for (let n = 0; n < 200; n++) {
      const dungeon = { ...model, kind, suitedLevel: 1 + n % 10 };
      const floor = dungeon.floors[n % 3 === 0 ? 1 : 0]!;
      const { def } = present(trapAt(game, dungeon, floor, { id: `${kind}:${n}`, x, y }));
      assert(def.from_level <= dungeon.suitedLevel && (def.dungeons.length === 0 || def.dungeons.includes(kind)));
      assert(def.sequel?.type !== "drop" || floor.level === 1);
      seen.add(def.id);
    }
  }
  assertEquals(seen, new Set(content.traps.keys()));
});

Deno.test("a trap that has been met stays the kind that it was when packs add others", () => {
  const game = hall("howling_skull", { find: SURE });
  walk(game, 2);
  const later = reloaded({ ...game, content });
  settle(later);
  assertEquals(observe(later).traps.known[0]?.name, "Howling skull");
});
