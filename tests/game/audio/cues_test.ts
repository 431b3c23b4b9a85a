/// <reference lib="dom" />
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { type GameEvent, observe } from "../../../core/mod.ts";
import { DAMAGE_TYPES } from "../../../core/rules/damage_types.ts";
import { Surface } from "../../../core/world/tiles/chunk.ts";
import { type Cue, cuesOf, type Effect } from "../../../game/audio/score/cues.ts";
import { Gate, MOST_AT_ONCE } from "../../../game/audio/score/gate.ts";
import { TIMES } from "../../../game/render/beats.ts";
import { Troupe } from "../../../game/render/troupe.ts";
import { content } from "../../support/content.ts";
import { beside, must, settle, startInField, summon } from "../../support/games.ts";

function effectsOf(cues: readonly Cue[]): Effect[] {
  return cues.map(({ effect }) => effect);
}

Deno.test("a step sounds of its ground, a doorway of its door, and only the hero's is heard outside a fight", () => {
  const game = startInField();
  const view = observe(game);
  const to = { ...view.hero.at, ...beside(game, 1, 0) };
  const heard = (who: string, sneaking = false) =>
    cuesOf({ type: "moved", who, from: view.hero.at, to }, { ...view, sneaking }, game.ground, 0);
  game.ground.setTile(to.x, to.y, Surface.Snow, undefined);
  assertEquals(effectsOf(heard(view.hero.id)), ["step_snow"]);
  assert(heard(view.hero.id, true)[0]!.strength! < heard(view.hero.id)[0]!.strength!);
  assertEquals(heard("a companion"), []);
  const door = [...content.fixtures.values()].find(({ look }) => look === "door")!;
  game.ground.setTile(to.x, to.y, Surface.Floorboards, door.id);
  assertEquals(effectsOf(heard(view.hero.id)), ["step_wood", "door"]);
});

Deno.test("coin is heard when it changes hands, and not when it is only offered", () => {
  const game = startInField();
  const heard = (event: GameEvent) => effectsOf(cuesOf(event, observe(game), game.ground, 0));
  assertEquals(heard({ type: "purse_changed", fangs: -3 }), ["coin"]);
  assertEquals(heard({ type: "cache_opened", name: "Chest", fangs: 5, goods: [] }), ["door", "coin"]);
  assertEquals(heard({ type: "rested", kind: "short", seconds: 3600, fangs: 0 }), []);
  assertEquals(heard({ type: "truce_offered", who: "foe", fangs: 20 }), []);
});

Deno.test("a blow is heard as it is acted: the swing at once, and its damage or its miss as the lunge ends", () => {
  const game = startInField();
  const foe = summon(game, "brigand_marauder", beside(game, 1, 0));
  const seen = observe(game);
  const events: GameEvent[] = [...settle(game)];
  const blows = () => events.filter((event) => event.type === "attacked").filter(({ who }) => who === foe.id);
  while (!events.some(({ type }) => type === "damaged")) {
    events.push(...must(game, { type: observe(game).fight?.turn ? "end_turn" : "proceed" }));
  }
  function timed(acted: GameEvent[]): [Effect, number][] {
    const troupe = new Troupe(() => {}, () => true);
    const heard: [Effect, number][] = [];
    let now = 0;
    troupe.settle(seen);
    troupe.onAct = (event, after, seconds) => {
      for (const { effect, delay = 0 } of cuesOf(event, after, game.ground, seconds)) {
        heard.push([effect, now + 1000 * delay]);
      }
    };
    troupe.perform(acted, seen, () => {});
    assertEquals(heard, []);
    for (troupe.update(0); troupe.busy; troupe.update(10)) now += 10;
    return heard;
  }
  const blow = { ...blows()[0]!, ranged: false };
  const damage = { ...events.find((event) => event.type === "damaged")!, damageType: "cold" } as const;
  assertEquals(timed([{ ...blow, outcome: "hit" }, damage]), [["dice", 0], ["swing", 0], ["cold", TIMES.lunge]]);
  assertEquals(timed([{ ...blow, outcome: "miss" }]), [["dice", 0], ["swing", 0], ["miss", TIMES.lunge]]);
  assert(cuesOf(blow, seen, game.ground, 0)[0]!.pan! > 0, "the foe stands to the right");
});

Deno.test("of one frame's cues the weightiest are kept, and one of each family", () => {
  const effects: Effect[] = ["step_grass", "dice", "swing", "fire", "slashing", "fall", "coin", "discovery", "level"];
  const kept = new Gate().admit(effects.map((effect) => ({ effect })), 0);
  assertEquals(effectsOf(kept), ["level", "fall", "slashing", "coin", "swing"]);
});

Deno.test("a walk has a footfall on every other tile", () => {
  const gate = new Gate();
  const heard = [0, 1, 2, 3, 4].map((tile) => gate.admit([{ effect: "step_earth" }], tile * TIMES.step / 1000).length);
  assertEquals(heard, [1, 0, 1, 0, 1]);
});

Deno.test("however fast a fight is played, effects do not pile up", () => {
  const effect = fc.constantFrom<Effect>(...DAMAGE_TYPES, "dice", "swing", "miss", "fall", "power", "step_mud", "coin");
  const frames = fc.array(fc.array(effect, { minLength: 1, maxLength: 30 }), { minLength: 90, maxLength: 90 });
  fc.assert(
    fc.property(frames, (frames) => {
      const gate = new Gate();
      const times = frames.flatMap((effects, frame) =>
        gate.admit(effects.map((effect) => ({ effect })), frame / 60).map(() => frame / 60)
      );
      assert(times.length >= MOST_AT_ONCE);
      times.slice(MOST_AT_ONCE).forEach((at, order) => assert(at - times[order]! > 0.499));
    }),
    { seed: 1, numRuns: 15 },
  );
});
