import { assert, assertEquals, assertMatch } from "@std/assert";
import * as fc from "fast-check";
import { around, distance, type Point, samePoint } from "../../../../core/math/grid.ts";
import { maskHas } from "../../../../core/math/sight.ts";
import { type HeroChoices, observe, whyNot } from "../../../../core/mod.ts";
import { type Game, heroOf, stateHash } from "../../../../core/play/game.ts";
import { partyTrailFrom } from "../../../../core/play/scent/party_trail.ts";
import { disguise } from "../../../../core/play/scent/preparations.ts";
import { scentId } from "../../../../core/play/scent/recognition.ts";
import { sniff } from "../../../../core/play/scent/sniff.ts";
import { sendAlong } from "../../../../core/society/people/detours.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { whereIs } from "../../../../core/society/people/whereabouts.ts";
import { HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { Surface } from "../../../../core/world/tiles/chunk.ts";
import { fightOut, standStill } from "../../../support/bot.ts";
import { beside, must, reloaded, startGame, startInField, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { carry, meet, ownerOf, pass, scentOf, scentsOf, trackDown, walkEast } from "../../../support/scent.ts";
import { skirmish } from "../../../support/skirmish.ts";
import { oneOf, residents, skipTo } from "../../../support/townsfolk.ts";

const WALKED = 18;

/** Three minutes ago a baker set off east from beside the hero, and now stands at the end of the walk. */
function afterAWalker(choices: Partial<HeroChoices> = {}): { game: Game; walker: Person } {
  const game = startInField(choices);
  const walker = oneOf(game, "baker");
  sendAlong(game, walker, Array.from({ length: WALKED + 1 }, (_, i) => beside(game, i, 1)), "idling", 24 * HOUR);
  pass(game, 3 * MINUTE);
  return { game, walker };
}

Deno.test("nothing is shown until the party sniffs, and a save remembers that it does", () => {
  const { game } = afterAWalker();
  assertEquals(observe(game).scent, { sniffing: false, reach: 0, scents: [] });
  const scents = scentsOf(game);
  assertEquals([scents.length, observe(reloaded(game)).scent.scents], [2, scents]);
});

Deno.test("each nose has its reach, and its stalest trail", () => {
  const noses = [[{ species: "ram" }, 5, 20 * MINUTE], [{}, 10, 4 * HOUR], [
    { class: "scent_broker" },
    10,
    8 * HOUR,
  ]] as const;
  for (const [choices, tiles, lasts] of noses) {
    const { game, walker } = afterAWalker(choices);
    const { wisps: [wisp], age } = present(scentOf(game, walker.id));
    assertEquals([wisp?.map(({ x }) => x - heroOf(game).at.x), age], [[...Array(tiles + 1).keys()], 180 - 10 * tiles]);
    pass(game, lasts - age);
    assertEquals(scentOf(game, walker.id)?.wisps, [[{ ...beside(game, tiles, 1), strength: 0 }]]);
    pass(game, 1);
    assertEquals(scentOf(game, walker.id), undefined);
  }
});

Deno.test("a keen nose names the trail of someone it has met, and a plain one never does", () => {
  for (const species of ["wolf", "ram"]) {
    const { game, walker } = afterAWalker({ species });
    assertEquals(scentOf(game, walker.id)?.name, undefined);
    meet(game, walker);
    assertEquals(scentOf(game, walker.id)?.name, species === "wolf" ? walker.name : undefined);
  }
});

Deno.test("where someone went beyond the nose and the eye changes nothing that is shown", () => {
  const views = [1, -1].map((turn) => {
    const game = startInField();
    const path = Array.from({ length: 40 }, (_, i) => beside(game, i, 1 + turn * Math.max(0, i - 30)));
    sendAlong(game, oneOf(game, "baker"), path, "idling", HOUR);
    pass(game, 10 * MINUTE);
    must(game, { type: "pick_scent", scent: present(scentOf(game, oneOf(game, "baker").id)).id });
    return observe(game);
  });
  assertEquals(views[0], views[1]);
});

Deno.test("tracking leads to a trail's owner, alike before and after a save", () => {
  const { game, walker } = afterAWalker();
  const start = beside(game, 0, 0);
  const copy = reloaded(game);
  for (const one of [game, copy]) {
    assertEquals(trackDown(one, walker.id), { type: "trail_ended", how: "found", person: walker.id });
  }
  assertEquals([heroOf(game).at.x - start.x, stateHash(copy)], [WALKED - 2, stateHash(game)]);
});

Deno.test("tracking stops at a stream, and can be taken up on the far bank", () => {
  const { game, walker } = afterAWalker();
  const start = beside(game, 0, 0);
  for (let dy = -20; dy <= 20; dy++) game.ground.setTile(start.x + 6, start.y + dy, Surface.ShallowWater, undefined);
  assertEquals([trackDown(game, walker.id)?.how, heroOf(game).at.x - start.x], ["water", 5]);
  walkEast(game, 2);
  assertEquals(trackDown(game, walker.id)?.how, "found");
});

Deno.test("a trail that was left far behind is not tracked across the country", () => {
  const { game, walker } = afterAWalker();
  must(game, { type: "pick_scent", scent: scentId(game, walker.id) });
  must(game, { type: "track" });
  teleport(game, beside(game, 0, 200));
  assertEquals(whyNot(game, { type: "track" }), "There is none of that scent on dry ground within reach.");
});

Deno.test("a forged trail fools all but Scent Literacy, and leads to whoever wore it", () => {
  for (const calling of ["fangsworn", "scent_broker"]) {
    const { game, walker } = afterAWalker({ class: calling });
    const framed = oneOf(game, "smith");
    game.state.clock -= 3 * MINUTE;
    disguise(game, walker.id, framed.id, HOUR);
    game.state.clock += 3 * MINUTE;
    assertEquals([scentOf(game, walker.id), scentOf(game, framed.id)?.forged], [undefined, calling === "scent_broker"]);
    assertEquals(trackDown(game, framed.id), { type: "trail_ended", how: "unmasked", person: walker.id });
  }
});

Deno.test("a sample from a fresh trail, once worn, makes the party's read as its owner's", () => {
  const { game, walker } = afterAWalker();
  const sampling = { type: "take_sample", item: "tallow_vial", scent: scentId(game, walker.id) } as const;
  carry(game, "tallow_vial");
  must(game, sampling);
  assertEquals(whyNot(game, sampling), "You have none of that.");
  must(game, { type: "wear_sample", sample: 0 });
  walkEast(game, 3);
  assertEquals([partyTrailFrom(game, beside(game, 0, 0))?.readsAs, game.state.scent.samples], [walker.id, []]);
  pass(game, 2 * HOUR);
  assertEquals(partyTrailFrom(game, beside(game, 0, 0))?.readsAs, "hero");
  carry(game, "tallow_vial");
  assertMatch(whyNot(game, sampling) ?? "", /30 minutes/);
});

Deno.test("in a town, every print is in sight, and is where its maker was at its time", () => {
  const game = startGame();
  const spots = residents(game).map((person) => whereIs(game, person).at);
  let checked = 0;
  fc.assert(
    fc.property(fc.constantFrom(...spots), fc.integer({ min: 1, max: 5 * HOUR }), (spot: Point, seconds) => {
      pass(game, seconds);
      teleport(game, spot);
      const { sight, hero } = observe(game);
      for (const { by, prints } of sniff(game, "keen")) {
        const person = game.census.person(by);
        for (const print of person ? prints : []) {
          assert(maskHas(sight, print.x, print.y) || distance(print, hero.at) <= 1);
          assert(print.time <= game.state.clock && distance(whereIs(game, person!, print.time).at, print) <= 1);
          checked++;
        }
      }
    }),
    { numRuns: 15, seed: 5 },
  );
  assert(checked > 500);
});

Deno.test("the trails across a market square lead to those who left them", () => {
  const square = startGame();
  skipTo(square, 10);
  const afar = scentsOf(square).filter(({ source, age }) => source !== "party" && age > 10 * MINUTE).slice(0, 6)
    .map((scent) => present(ownerOf(square, scent)).id);
  assertEquals(afar.map((id) => trackDown(reloaded(square), id)?.person), afar);
  assertEquals(afar.length, 6);
});

Deno.test("a lurking band can be smelt before it is seen, and tracked until it is", () => {
  const game = startInField();
  const lair = present(game.ground.spawnsIn(around(heroOf(game).at, 130))[0]);
  const ring = [-24, -12, 0, 12, 24].flatMap((d) => [[d, 28], [d, -28], [28, d], [-28, d]] as const);
  present(ring.find(([dx, dy]) => {
    teleport(game, { x: lair.x + dx, y: lair.y + dy });
    return game.state.sighted.length === 0 && scentOf(game, lair.id);
  }));
  assertEquals(scentOf(game, lair.id)?.kind, game.content.npc_templates.get(lair.template)?.name);
  assertEquals([trackDown(game, lair.id)?.how, game.state.sighted.includes(lair.group)], ["foe", true]);
});

Deno.test("a foe who runs from a fight leaves a trail that leads away, and goes cold", () => {
  const { game, foes: [foe] } = skirmish(["coward"], {
    npc_templates: { coward: { hp: 40, behavior: "wild_animal" } },
  });
  const [start, stood] = [beside(game, 0, 0), foe!.at];
  foe!.hp = 1;
  must(game, { type: "end_turn" });
  fightOut(game, standStill);
  assert(samePoint(present(scentOf(game, foe!.id)).wisps[0]![0]!, stood));
  assertEquals(trackDown(reloaded(game), foe!.id)?.how, "cold");
  trackDown(game, foe!.id);
  assert(distance(heroOf(game).at, start) > 20);
});
