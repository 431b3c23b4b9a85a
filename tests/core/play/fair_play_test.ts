/** What a player must not get for nothing, or lose for nothing. */
import { assert, assertEquals } from "@std/assert";
import { around } from "../../../core/math/grid.ts";
import { type Game, previewDeed, remembered, whyNot } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { battleOf } from "../../../core/play/surroundings/scene.ts";
import { befall } from "../../../core/rules/conditions/lifecycle.ts";
import { awaitTurn } from "../../support/bot.ts";
import { harm } from "../../support/effects.ts";
import { stagedSky } from "../../../tools/browser/staged_sky.ts";
import { beside, build, must, settle, summon } from "../../support/games.ts";
import { inField, knockOut, skirmish, slay, withTrait } from "../../support/skirmish.ts";

function tilesKnown(game: Game, centre = beside(game, 0, 0)): number {
  return remembered(game, around(centre, 40)).flags.reduce((total, flag) => total + flag, 0);
}

Deno.test("a move over open ground can be undone, and leaves nothing remembered", () => {
  const { game } = skirmish(["dummy"]);
  const before = tilesKnown(game);
  must(game, { type: "move", to: beside(game, -2, 0) });
  must(game, { type: "move", to: beside(game, -1, 0) });
  must(game, { type: "undo" });
  assertEquals(tilesKnown(game), before);
});

Deno.test("a move over open ground can be undone by night and in fog too", () => {
  for (const sky of [{ weather: "clear", hour: 23 }, { weather: "fog", hour: 12 }]) {
    const game = stagedSky(inField(), sky);
    for (const chunk of Object.keys(game.state.explored)) delete game.state.explored[chunk];
    summon(game, "dummy", beside(game, 3, 0));
    settle(game);
    awaitTurn(game);
    must(game, { type: "move", to: beside(game, -2, 0) });
    assertEquals(whyNot(game, { type: "undo" }), undefined, sky.weather);
  }
});

Deno.test("what a move showed is remembered once it can no longer be undone", () => {
  const { game } = skirmish(["dummy"]);
  const edge = { ...beside(game, -22, 0), width: 1, height: 1 };
  must(game, { type: "move", to: beside(game, -3, 0) });
  assertEquals(remembered(game, edge).flags[0], 0);
  must(game, { type: "end_turn" });
  assertEquals(remembered(game, edge).flags[0], 1);
});

Deno.test("a move that looks round a corner at new ground cannot be undone", () => {
  const game = inField();
  for (let y = -9; y <= 1; y++) build(game, beside(game, 1, y), "stone_wall");
  for (const chunk of Object.keys(game.state.explored)) delete game.state.explored[chunk];
  summon(game, "dummy", beside(game, -5, 0));
  settle(game);
  awaitTurn(game);
  const behind = { ...beside(game, 2, -5), width: 1, height: 1 };
  must(game, { type: "move", to: beside(game, 2, 2) });
  assertEquals(whyNot(game, { type: "undo" }), "Only a move that rolled and revealed nothing can be taken back.");
  assertEquals(remembered(game, behind).flags[0], 1);
});

Deno.test("a foe whom nobody has seen is no bar to hiding", () => {
  const { game, foes } = skirmish(["dummy", "dummy"]);
  const lurker = foes[1]!;
  build(game, beside(game, 1, 0), "boulder");
  lurker.at = { ...lurker.at, ...beside(game, -5, 0) };
  assert(whyNot(game, { type: "power", power: "hide" }));
  befall(battleOf(game)!, lurker, "hidden");
  assertEquals(whyNot(game, { type: "power", power: "hide" }), undefined);
});

Deno.test("in a fight, a command for anyone but the active member is refused, unless it is an order", () => {
  const { game, mates: [mate] } = skirmish(["dummy"], {}, 1);
  const { order, current } = game.state.fight!;
  const [active, waiting] = order[current]!.id === mate!.id ? [mate!, heroOf(game)] : [heroOf(game), mate!];
  assertEquals(
    [
      whyNot(game, { type: "dash", who: waiting.id }),
      whyNot(game, { type: "dash", who: active.id }),
      whyNot(game, { type: "set_automatic", on: true, who: waiting.id }),
    ],
    [`It is not ${waiting.name}'s turn.`, undefined, undefined],
  );
});

Deno.test("a knock-out in a forgiving game takes away no level that has been earned", () => {
  const { game, foes } = skirmish(["dummy"], {}, 1, "forgiving");
  const hero = heroOf(game);
  hero.xp = 1000;
  knockOut(game, hero);
  slay(game, ...foes);
  assertEquals(hero.xp, 900);
});

Deno.test("the preview of an area warns when it would catch nobody", () => {
  const burst = { target: "tile", range: 10, area: { shape: "sphere", size: 1 }, effects: [harm("1d6")] };
  const { game } = skirmish(["dummy"], { ...withTrait({ powers: ["burst"] }), powers: { burst } });
  const warning = (dx: number) =>
    previewDeed(game, { type: "power", power: "burst" }, { at: beside(game, dx, 0) })?.warning;
  assertEquals([warning(-5), warning(5)], ["Hits no one", undefined]);
});
