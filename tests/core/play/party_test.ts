import { assert, assertEquals } from "@std/assert";
import { distance } from "../../../core/math/grid.ts";
import { type Command, type Game, observe, observeRecruits, whyNot } from "../../../core/mod.ts";
import { heroOf, partyOf } from "../../../core/play/game.ts";
import { faultsIn } from "../../../tools/autoplay/invariants.ts";
import { seededRoller } from "../../support/commands.ts";
import { only } from "../../support/events.ts";
import { beside, build, journey, must, reloaded } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { atInn, enlist, inField, inTown, withTrait } from "../../support/skirmish.ts";

function hireFirst(game: Game): Command {
  return { type: "hire", recruit: present(observeRecruits(game)?.[0]).id };
}

function step(game: Game, dx: number, dy: number): void {
  must(game, { type: "step", dx, dy });
  assertEquals(faultsIn(game), []);
}

function spread(game: Game): number {
  return Math.max(...partyOf(game).map(({ at }) => distance(at, heroOf(game).at)));
}

Deno.test("companions are for hire only inside an inn, and the same ones after a save", () => {
  const game = atInn();
  const names = (game: Game) => observeRecruits(game)?.map(({ name }) => name);
  assertEquals([names(inTown()), names(reloaded(game))], [undefined, present(names(game))]);
  assertEquals(whyNot(inTown(), hireFirst(game)), "Nobody like that is for hire here. Ask at an inn.");
});

Deno.test("a recruit has the hero's level, costs 5 fangs for each, and can be hired only once", () => {
  const game = atInn();
  heroOf(game).xp = 900;
  must(game, { type: "auto_level", on: true });
  must(game, { type: "rest", kind: "short" });
  const hire = hireFirst(game);
  game.state.fangs = 14;
  assertEquals(whyNot(game, hire), "The fee is 15 fangs, and you have 14.");
  game.state.fangs = 15;
  must(game, hire);
  const { build, xp } = partyOf(game)[1]!;
  assertEquals([build.kind === "character" && build.levels.length, xp, game.state.fangs], [3, 900, 0]);
  assert(whyNot(game, hire)?.startsWith("Nobody like that"));
});

Deno.test("a party has four members at most, each with a name and a tile of their own", () => {
  const game = atInn();
  for (let hired = 0; hired < 3; hired++) must(game, hireFirst(game));
  assertEquals(whyNot(game, hireFirst(game)), "A party has 4 members at most.");
  assertEquals([new Set(partyOf(game).map(({ name }) => name)).size, faultsIn(game)], [4, []]);
});

Deno.test("a dismissed companion is gone for good, and the hero cannot be dismissed", () => {
  const game = atInn();
  const hire = hireFirst(game);
  const { who } = only(must(game, hire), "hired");
  must(game, { type: "dismiss", who });
  assert(whyNot(game, hire) && observe(reloaded(game)).creatures.every(({ id }) => id !== who));
  assertEquals(whyNot(game, { type: "dismiss", who }), "Nobody like that is in the party.");
  assertEquals(whyNot(game, { type: "dismiss" }), "The hero cannot leave the party.");
});

Deno.test("companions follow in single file, and make way when the hero turns back", () => {
  const game = inField();
  for (let i = 0; i < 3; i++) enlist(game);
  for (let i = 0; i < 8; i++) step(game, 1, 0);
  assertEquals(partyOf(game).map(({ at }) => ({ x: at.x, y: at.y })), [0, -1, -2, -3].map((dx) => beside(game, dx, 0)));
  for (let i = 0; i < 8; i++) step(game, -1, 0);
  assert(spread(game) <= 3);
});

Deno.test("a Large companion squeezes through a door after the hero, and spreads out beyond it", () => {
  const game = inField();
  const wall = beside(game, 4, 0);
  for (let dy = -20; dy <= 20; dy++) build(game, beside(game, 4, dy), dy === 0 ? "door" : "stone_wall");
  const mates = [enlist(game, { species: "big_folk" }), enlist(game)];
  for (let i = 0; i < 12; i++) step(game, 1, 0);
  assertEquals(mates.map(({ at }) => [at.x > wall.x, at.span]), [[true, 2], [true, 1]]);
});

Deno.test("three Large companions keep up with a hero who wanders in and out of an inn, and never share a tile", () => {
  const game = atInn();
  for (let i = 0; i < 3; i++) enlist(game, { species: "big_folk" });
  const roll = seededRoller(1);
  for (let turn = 0; turn < 100; turn++) {
    const [dx, dy] = [roll(3) - 2, roll(3) - 2];
    for (let left = roll(5); left > 0 && !whyNot(game, { type: "step", dx, dy }); left--) step(game, dx, dy);
    assert(spread(game) <= 20);
  }
});

Deno.test("the party arrives from a journey together", () => {
  const game = inField();
  for (const species of ["folk", "big_folk", "big_folk"]) enlist(game, { species });
  journey(game, game.world.start);
  assertEquals([spread(game) <= 4, faultsIn(game)], [true, []]);
});

Deno.test("outside a fight any member can heal any other at its usual price, but do nothing that is for a fight", () => {
  const heal = { target: "ally", effects: [{ type: "heal", dice: "3" }] };
  const powers = { mend: { ...heal, mp: 2 }, pat: heal };
  const game = inField({ powers, ...withTrait({ powers: ["mend", "pat"] }) });
  const mate = enlist(game);
  mate.at = { ...mate.at, ...beside(game, 3, 0) };
  heroOf(game).hp = 1;
  must(game, { type: "power", who: mate.id, power: "mend", target: "hero" });
  assertEquals([heroOf(game).hp, mate.mp], [4, 2]);
  for (const power of ["pat", "dodge"]) assertEquals(whyNot(game, { type: "power", power }), "That is for a fight.");
});
