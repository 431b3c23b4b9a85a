/** Random commands, for property tests. */
import * as fc from "fast-check";
import { type Command, type Game, observe, observeMember, type Point } from "../../core/mod.ts";
import { heroOf } from "../../core/play/game.ts";
import { beside } from "./games.ts";

/** A command that is filled in from the game as it then stands. */
export type Whim = (game: Game) => Command;

function pick<T>(options: readonly T[], n: number): T | undefined {
  return options[n % options.length];
}

function tileWithin(radius: number): fc.Arbitrary<(game: Game) => Point> {
  const offset = fc.noBias(fc.integer({ min: -radius, max: radius }));
  return fc.tuple(offset, offset).map(([dx, dy]) => (game) => beside(game, dx, dy));
}

function plain(...commands: Command[]): fc.Arbitrary<Whim> {
  return fc.constantFrom(...commands).map((command) => () => command);
}

const unit = fc.constantFrom(-1, 0, 1);
const index = fc.nat(20);

function carried(game: Game, n: number): string {
  return pick(heroOf(game).bag, n)?.item ?? "nothing";
}

/** Well-formed commands of every type, about things near the hero. Many are refused. */
export const whims: fc.Arbitrary<Whim> = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(unit, unit).map(([dx, dy]): Whim => () => ({ type: "step", dx, dy })) },
  { weight: 8, arbitrary: plain({ type: "proceed" }) },
  { weight: 3, arbitrary: plain({ type: "end_turn" }) },
  { weight: 3, arbitrary: tileWithin(4).map((to): Whim => (game) => ({ type: "move", to: to(game) })) },
  {
    weight: 4,
    arbitrary: fc.tuple(index, index).map(([a, b]): Whim => (game) => ({
      type: "attack",
      attack: pick(observeMember(game, heroOf(game).id)!.attacks, a)!.attack.id,
      target: pick(observe(game).creatures, b)!.id,
    })),
  },
  { weight: 2, arbitrary: plain({ type: "dash" }, { type: "halt" }, { type: "rest" }, { type: "burn" }) },
  { weight: 2, arbitrary: tileWithin(60).map((to): Whim => (game) => ({ type: "travel", to: to(game) })) },
  tileWithin(1).map((at): Whim => (game) => ({ type: "work", at: at(game) })),
  tileWithin(1).map((at): Whim => (game) => ({ type: "take", at: at(game) })),
  fc.tuple(index, fc.nat(2)).map(([n, count]): Whim => (game) => ({ type: "drop", item: carried(game, n), count })),
  fc.tuple(fc.constantFrom("equip", "unequip", "use_item"), index)
    .map(([type, n]): Whim => (game) => ({ type, item: carried(game, n) })),
);

const TYPES = "step travel halt work burn drop take equip unequip rest move attack dash use_item end_turn proceed fly";
const junk = fc.oneof(fc.constantFrom(null, 0.5, -1, 1e300, "", "__proto__", "1", "hatchet", []), fc.jsonValue());
const field = fc.oneof(junk, fc.record({ x: junk, y: junk }));

/** What a careless caller might send: any JSON at all, or a known type with its fields missing or wrong. */
export const malformed: fc.Arbitrary<Whim> = fc.oneof(junk, {
  weight: 8,
  arbitrary: fc.record(
    {
      type: fc.constantFrom(...TYPES.split(" ")),
      ...Object.fromEntries(["dx", "dy", "to", "at", "item", "count", "attack", "target"].map((key) => [key, field])),
    },
    { requiredKeys: ["type"] },
  ),
}).map((value) => () => JSON.parse(JSON.stringify(value)));
