import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import {
  apply,
  choicesOf,
  type Game,
  interactions,
  observe,
  observeMember,
  planJourney,
  previewDeed,
  previewMoves,
  previewWalk,
  stateHash,
  whyNot,
} from "../../../core/mod.ts";
import { nextCommand } from "../../support/bot.ts";
import { malformed, whims } from "../../support/commands.ts";
import { beside, must, settle, startGame, summon } from "../../support/games.ts";
import { inField, inTown } from "../../support/skirmish.ts";

function travelling(): Game {
  const game = inField();
  must(game, { type: "travel", to: beside(game, 100, 0) });
  return game;
}

function fighting(): Game {
  const game = inField();
  for (const dy of [-1, 1]) summon(game, "thug", beside(game, 3, dy));
  settle(game);
  return game;
}

const SITUATIONS = { "in town": () => inTown(), "on a journey": travelling, "in a fight": fighting };

for (const [situation, begin] of Object.entries(SITUATIONS)) {
  Deno.test(`${situation}, a refused command changes nothing, and whyNot gave its reason beforehand`, async () => {
    await fc.assert(
      fc.property(fc.array(fc.oneof(whims, malformed), { minLength: 40, maxLength: 40, size: "max" }), (list) => {
        const game = begin();
        for (const whim of list) {
          const before = stateHash(game);
          const command = whim(game);
          const reason = whyNot(game, command);
          assertEquals(stateHash(game), before);
          const result = apply(game, command);
          assertEquals(result.ok ? undefined : result.reason, reason);
          if (!result.ok) assertEquals(stateHash(game), before);
        }
      }),
      { seed: 1, numRuns: 5, endOnFailure: true },
    );
  });

  Deno.test(`${situation}, looking and previewing change nothing`, () => {
    const game = begin();
    for (let i = 0; i < 6; i++) {
      const before = stateHash(game);
      for (const { id, at } of observe(game).creatures) {
        observeMember(game, id);
        for (const { deed } of choicesOf(game)) previewDeed(game, deed, { target: id, at });
        previewWalk(game, at);
      }
      previewMoves(game);
      planJourney(game, beside(game, 70, 70));
      interactions(game);
      assertEquals(stateHash(game), before);
      must(game, game.state.fight || game.state.journey ? nextCommand(game) : { type: "rest", kind: "short" });
    }
  });
}

Deno.test("what is not a command at all is refused, not thrown", () => {
  for (const game of [inTown(), fighting()]) {
    for (const json of ["null", "7", '"rest"', "{}", '{"type":"unequip"}', '{"type":"move"}', '{"type":"work"}']) {
      assertEquals(apply(game, JSON.parse(json)).ok, false, json);
    }
  }
});

Deno.test("a walk to something that is not a tile has no preview", () => {
  const game = inField();
  for (const dx of [0.5, NaN, Infinity]) assertEquals(previewWalk(game, beside(game, dx, 2)), undefined);
});

Deno.test("errands wait for the end of a fight, and a fight's actions for its start", () => {
  assertEquals(whyNot(inTown(), { type: "dash" }), "That is for a fight.");
  const game = fighting();
  while (!observe(game).fight?.turn) must(game, { type: "proceed" });
  assertEquals(whyNot(game, { type: "rest", kind: "short" }), "Not in the middle of a fight.");
  assertEquals(whyNot(game, { type: "proceed" }), "It is your turn.");
  must(game, { type: "end_turn" });
  assertEquals(whyNot(game, { type: "end_turn" }), "It is not your turn.");
});

Deno.test("a game cannot begin with a hero whom creation would refuse", () => {
  assertThrows(() => startGame({ name: "" }), RangeError, "Your hero needs a name.");
});

Deno.test("the same choices and commands give the same game, and another command a different one", () => {
  const hashAfter = (dx: number) => {
    const game = inField();
    must(game, { type: "step", dx, dy: 0 });
    return stateHash(game);
  };
  assertEquals(hashAfter(1), hashAfter(1));
  assert(hashAfter(1) !== hashAfter(-1));
});
