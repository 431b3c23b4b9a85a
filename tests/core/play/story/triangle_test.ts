import { assert, assertEquals, assertFalse } from "@std/assert";
import { distance } from "../../../../core/math/grid.ts";
import type { Game } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { stateHash } from "../../../../core/play/game.ts";
import { isOffLimits } from "../../../../core/play/story/off_limits.ts";
import { isAtLarge, whereIs } from "../../../../core/society/people/whereabouts.ts";
import { hasPassed } from "../../../../core/society/story.ts";
import { DAY, HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { reloaded, startGame, worldOf } from "../../../support/games.ts";
import { CAPITAL, skipTo } from "../../../support/townsfolk.ts";
import { belief, findOut, player, rumour, stage, tileIn, who } from "./stagecraft.ts";

function triangle(...stages: object[]): Game {
  const atTheMill = {
    routine: [{ from: "morning", at: "mill", activity: "working" }, {
      from: "night",
      at: "home",
      activity: "sleeping",
    }],
  };
  return stage({
    "people.json": [player("ann"), player("bob", atTheMill), player("cat")],
    "facts.json": [rumour("news", { known_by: 1 }), rumour("excuse")],
    "triangles.json": [{ id: "trio", members: { ann: "teller", bob: "hearer", cat: "subject" }, stages }],
  });
}

const ANN_KNOWS = { test: "knows", who: "ann", fact: "news" };
const TELLING = { id: "tell", when: ANN_KNOWS, outcomes: [{ type: "tell", who: "ann", whom: "bob", fact: "news" }] };

Deno.test("someone with a thing to tell walks to the other, and it passes only face to face", () => {
  const game = triangle(TELLING);
  findOut(game, "news", "ann");
  const gap = () => distance(whereIs(game, who(game, "ann")).at, whereIs(game, who(game, "bob")).at);
  assert(gap() > 20);
  for (let minutes = 0; minutes < 60 && !belief(game, "news", "bob"); minutes++) advance(game, MINUTE);
  assertEquals(belief(game, "news", "bob")?.from, "ann");
  assert(gap() <= 2);
});

Deno.test("an errand waits for a sleeper, and dies with its bearer", () => {
  const game = triangle(TELLING);
  skipTo(game, 23);
  findOut(game, "news", "ann");
  skipTo(game, 6);
  assertEquals([belief(game, "news", "bob"), game.state.story.errands.length], [undefined, 1]);
  game.state.gone.push("ann");
  skipTo(game, 12);
  assertEquals([belief(game, "news", "bob"), game.state.story.errands], [undefined, []]);
});

Deno.test("a stage waits its hours, and is called off while its `unless` holds", () => {
  const leaving = {
    id: "go",
    when: ANN_KNOWS,
    hours: 3,
    unless: { test: "knows", who: "ann", fact: "excuse" },
    outcomes: [{ type: "leave", who: "cat" }],
  };
  const [left, stayed] = [triangle(leaving), triangle(leaving)];
  for (const game of [left, stayed]) findOut(game, "news", "ann"), advance(game, 3 * HOUR);
  assert(isAtLarge(left, "cat"));
  findOut(stayed, "excuse", "ann");
  for (const game of [left, stayed]) advance(game, 10 * MINUTE);
  assertEquals([isAtLarge(left, "cat"), isAtLarge(stayed, "cat")], [false, true]);
});

Deno.test("left alone, Naia goes to Voss, who keeps watch and catches Kael with his own eyes", () => {
  const game = startGame();
  advance(game, 4 * DAY);
  assertEquals(belief(game, "kael_works_late", "voss"), undefined);
  advance(game, 5 * DAY);
  assertEquals(belief(game, "kael_works_late", "voss")?.from, "naia_tamm");
  assertEquals(belief(game, "kael_meets_tess", "voss")?.how, "saw");
  assertEquals(belief(game, "kael_meets_tess", "naia_tamm")?.from, "voss");
  assert(hasPassed(game, "way_out", "naia_hurt"));
  assertEquals(belief(game, "kael_meets_tess"), undefined);
});

Deno.test("the triangle plays out alike in one skip, in slices, and across saves", () => {
  const whole = startGame();
  let sliced = startGame();
  for (const game of [whole, sliced]) findOut(game, "kael_goes_home", "naia_tamm");
  advance(whole, 4 * DAY);
  for (let slice = 0; slice < 4 * DAY / 450; slice++) {
    advance(sliced, 450);
    if (slice % 97 === 0 || sliced.state.story.errands.length > 0 && slice % 11 === 0) sliced = reloaded(sliced);
  }
  assert(hasPassed(whole, "way_out", "caught"));
  assertEquals(stateHash(sliced), stateHash(whole));
});

Deno.test("an authored tile turns with the town", () => {
  const turns = new Set<number>();
  for (const seed of ["otter", "badger", "heron", "vole"]) {
    const game = startGame({}, worldOf(seed));
    const fixtureAt = (x: number, y: number) =>
      (({ x, y }) => game.ground.fixtureAt(x, y)?.id)(tileIn(game, "terminal", x, y));
    turns.add(game.census.folkOf(CAPITAL).settlement.turn);
    assertEquals([fixtureAt(1, 1), fixtureAt(18, 1), fixtureAt(16, 0)], ["barrel", "crate", "door"]);
    assert(isOffLimits(game, tileIn(game, "terminal", 9, 1)));
    assertFalse(isOffLimits(game, tileIn(game, "terminal", 9, 7)));
    assert(distance(whereIs(game, who(game, "kael_davan")).at, game.world.start) <= 4);
    skipTo(game, 19);
    assertFalse(isOffLimits(game, tileIn(game, "terminal", 9, 1)));
    assertEquals(whereIs(game, who(game, "kael_davan")).at, tileIn(game, "terminal", 14, 1));
  }
  assert(turns.size > 1);
});
