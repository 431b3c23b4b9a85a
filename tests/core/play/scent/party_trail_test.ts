import { assert, assertEquals } from "@std/assert";
import { distance } from "../../../../core/math/grid.ts";
import { whyNot } from "../../../../core/mod.ts";
import { type Game, heroOf, stateHash } from "../../../../core/play/game.ts";
import { partyNose } from "../../../../core/play/scent/noses.ts";
import { MOST_PRINTS, partyTrailFrom } from "../../../../core/play/scent/party_trail.ts";
import { countIn } from "../../../../core/rules/items/bag.ts";
import { describeItem } from "../../../../core/rules/items/describe_item.ts";
import { HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { Surface } from "../../../../core/world/tiles/chunk.ts";
import { content } from "../../../support/content.ts";
import { beside, journey, must, reloaded, startInField, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { carry, pass, walkEast } from "../../../support/scent.ts";

/** How far east of where the party set out a tracker gets, and why no further. */
function tracked(game: Game, from: { x: number; y: number }): [number, string] | undefined {
  const trail = partyTrailFrom(game, from);
  return trail && [trail.tiles.at(-1)!.x - from.x, trail.end];
}

Deno.test("a tracker follows the party's trail for four hours, or one if it has Scent Discipline", () => {
  for (const [calling, lasts] of [["fangsworn", 4 * HOUR], ["shadow_pelt", HOUR]] as const) {
    const game = startInField({ class: calling });
    const start = beside(game, 0, 0);
    walkEast(game, 8);
    pass(game, lasts - 5 * MINUTE);
    assertEquals(tracked(game, start), [8, "party"]);
    pass(game, 5 * MINUTE);
    assertEquals(tracked(game, start), undefined);
  }
});

Deno.test("a ford or shallows break a trail, and a bridge does not", () => {
  const crossings = [[Surface.Ford, 4, "water"], [Surface.ShallowWater, 4, "water"], [
    Surface.Bridge,
    10,
    "party",
  ]] as const;
  for (const [surface, tiles, end] of crossings) {
    const game = startInField();
    const start = beside(game, 0, 0);
    game.ground.setTile(start.x + 5, start.y, surface, undefined);
    walkEast(game, 10);
    assertEquals(tracked(game, start), [tiles, end]);
  }
});

Deno.test("a mask is used up, and leaves no trail until it wears off", () => {
  const game = startInField();
  const start = beside(game, 0, 0);
  carry(game, "fern_ash");
  walkEast(game, 4);
  must(game, { type: "dab", item: "fern_ash" });
  walkEast(game, 8);
  assertEquals([tracked(game, start), tracked(game, beside(game, 0, 0))], [[4, "mask"], undefined]);
  assertEquals(countIn(heroOf(game).bag, "fern_ash"), 0);
  pass(game, 2 * HOUR);
  assertEquals(tracked(game, beside(game, 0, 0)), [0, "party"]);
});

Deno.test("a salve gives a keen nose for the hours that its text says", () => {
  const game = startInField({ species: "ram" });
  assertEquals(
    describeItem(content, present(content.items.get("horseradish_salve"))),
    "gives a keen nose for 4 hours · one use",
  );
  carry(game, "horseradish_salve");
  assertEquals(partyNose(game), "plain");
  must(game, { type: "dab", item: "horseradish_salve" });
  pass(game, 4 * HOUR - MINUTE);
  assertEquals(partyNose(game), "keen");
  pass(game, 2 * MINUTE);
  assertEquals(partyNose(game), "plain");
});

Deno.test("a journey leaves an unbroken trail, and being carried off leaves none", () => {
  const game = startInField();
  const start = beside(game, 0, 0);
  journey(game, beside(game, 40, 10));
  const { tiles, end } = present(partyTrailFrom(game, start));
  assertEquals([end, tiles.at(-1)], ["party", beside(game, 0, 0)]);
  assert(tiles.slice(1).every((tile, i) => distance(tile, tiles[i]!) === 1));
  teleport(game, { x: start.x, y: start.y - 15 });
  assertEquals(partyTrailFrom(game, start)?.end, "gap");
});

Deno.test("only so much of the trail is kept, and a save keeps all of that", () => {
  const game = startInField();
  for (let i = 0; i < MOST_PRINTS + 20; i++) must(game, { type: "step", dx: i % 2 ? -1 : 1, dy: 0 });
  assertEquals(game.state.scent.stretches.flatMap(({ prints }) => prints).length, MOST_PRINTS);
  assertEquals(stateHash(reloaded(game)), stateHash(game));
});

Deno.test("what is not a scent, a sample or a preparation is refused", () => {
  const game = startInField();
  carry(game, "tallow_vial");
  const junk = ['{"type":"sniff","on":1}', '{"type":"pick_scent","scent":"hero"}', '{"type":"pick_scent","scent":{}}'];
  junk.push('{"type":"track"}', '{"type":"read_place"}', '{"type":"dab"}', '{"type":"dab","item":"tallow_vial"}');
  junk.push('{"type":"take_sample","item":"tallow_vial"}', '{"type":"wear_sample","sample":"length"}');
  assertEquals(junk.filter((text) => !whyNot(game, JSON.parse(text))), []);
});
