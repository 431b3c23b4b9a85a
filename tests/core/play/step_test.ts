import { assertEquals } from "@std/assert";
import { distance } from "../../../core/math/grid.ts";
import { entry } from "../../../core/math/table.ts";
import { type Command, type Game, newGame, observe, previewWalk, whyNot } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { Surface } from "../../../core/world/tiles/chunk.ts";
import { content } from "../../support/content.ts";
import { beside, build, must, reloaded, startGame, startInField, summon, teleport } from "../../support/games.ts";
import { present } from "../../support/present.ts";

const EAST: Command = { type: "step", dx: 1, dy: 0 };

function secondsOf(game: Game, command: Command): number {
  const before = observe(game).clock;
  must(game, command);
  return observe(game).clock - before;
}

Deno.test("a step takes 32 s on grassland, half that on a road, and 10 s in a town", () => {
  const game = startInField();
  const end = beside(game, 2, 1);
  game.ground.setTile(end.x, end.y, Surface.Road, undefined);
  assertEquals([secondsOf(game, EAST), secondsOf(game, { type: "step", dx: 1, dy: 1 })], [32, 16]);
  assertEquals(beside(game, 0, 0), end);

  const town = startGame();
  build(town, beside(town, 1, 0));
  assertEquals(secondsOf(town, EAST), 10);
});

Deno.test("a step is refused by whatever is in the way, by a corner, and when it is not one tile", () => {
  const game = startInField();
  const pool = beside(game, -1, 0);
  build(game, beside(game, 1, 0), "oak");
  game.ground.setTile(pool.x, pool.y, Surface.DeepWater, undefined);
  const why = (dx: number, dy: number) => whyNot(game, { type: "step", dx, dy });
  assertEquals([why(1, 0), why(-1, 0)], ["Oak is in the way.", "Deep water is in the way."]);
  assertEquals(why(1, 1), "You cannot cut that corner.");
  for (const dy of [0, 2, 0.5]) assertEquals(why(0, dy), "A step is one tile, in one of eight directions.");
});

Deno.test("the hero swaps places with a townsperson, who is still there after a save", () => {
  const game = startGame();
  const { id, at } = present(observe(game).creatures.find(({ doing }) => doing === "working"));
  build(game, { x: at.x - 1, y: at.y });
  teleport(game, { x: at.x - 1, y: at.y });
  must(game, EAST);
  const { hero, creatures } = observe(reloaded(game));
  assertEquals(hero.at, at);
  assertEquals(creatures.filter((other) => other.id === id).map(({ at }) => at), [{ ...at, x: at.x - 1 }]);
});

Deno.test("a Large hero gets through a doorway with someone standing in it", () => {
  const game = startInField({ species: "brown_bear" });
  for (let dy = -3; dy <= 3; dy++) build(game, beside(game, 2, dy), dy === 0 ? "door" : "stone_wall");
  const farmer = summon(game, "farmer", beside(game, 2, 0));
  const spans = [1, 2, 3].map(() => {
    must(game, EAST);
    return heroOf(game).at.span;
  });
  assertEquals([spans, distance(farmer.at, heroOf(game).at)], [[1, 1, 2], 2]);
});

Deno.test("a hero too big to swap places is stopped by whoever is in the way", () => {
  const field = startInField();
  const species = new Map(content.species).set("wolf", { ...entry(content.species, "wolf"), size: "huge" });
  const giant = newGame({ ...content, species }, field.world, { name: "Grev", species: "wolf", class: "feral" });
  const game = { ...giant, ground: field.ground };
  teleport(game, heroOf(field).at);
  summon(game, "farmer", beside(game, 3, 1));
  must(game, EAST);
  assertEquals(whyNot(game, EAST), "Farmer is in the way.");
});

Deno.test("a previewed walk can be walked, and ends on its tile or beside a blocked one", () => {
  for (const species of ["wolf", "brown_bear"]) {
    const game = startInField({ species });
    const [open, tree] = [beside(game, 6, 0), beside(game, -3, 0)];
    for (let dy = -2; dy <= 2; dy++) build(game, beside(game, 3, dy), "fence");
    build(game, tree, "oak");
    for (const [to, gap] of [[open, 0], [tree, 1]] as const) {
      for (const { x, y } of present(previewWalk(game, to))) {
        must(game, { type: "step", dx: x - heroOf(game).at.x, dy: y - heroOf(game).at.y });
      }
      assertEquals(distance(heroOf(game).at, to), gap);
    }
  }
});
