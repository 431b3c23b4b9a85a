/** Random commands, for property tests. */
import * as fc from "fast-check";
import { countedRoller, type Roller } from "../../core/math/dice.ts";
import { type Command, type Game, parseSeed } from "../../core/mod.ts";
import { COMMAND_TYPES, randomCommand } from "../../tools/autoplay/monkey.ts";

/** A command that is filled in from the game as it then stands. */
export type Whim = (game: Game) => Command;

export function seededRoller(seed: number): Roller {
  return countedRoller(parseSeed(String(seed)), "test", "", { rolls: 0 });
}

/** Well-formed commands of every type, about things near the party. Many are refused. */
export const whims: fc.Arbitrary<Whim> = fc.noBias(fc.nat())
  .map((seed) => (game) => randomCommand(game, seededRoller(seed)));

const FIELDS =
  ("dx dy to at path item slot count attack power target who on recruit gambits reaction which name hands kind dice " +
    "choices roll person topic until slice lethal skill scent sample choice mount by text icon").split(" ");
const junk = fc.oneof(fc.constantFrom(null, 0.5, -1, 1e300, "", "__proto__", "1", "hero", true, []), fc.jsonValue());
const field = fc.oneof(junk, fc.record({ x: junk, y: junk }), fc.array(junk, { maxLength: 2 }));

/** What a careless caller might send: any JSON at all, or a known type with its fields missing or wrong. */
export const malformed: fc.Arbitrary<Whim> = fc.oneof(junk, {
  weight: 8,
  arbitrary: fc.record({
    type: fc.constantFrom<string>("fly", ...COMMAND_TYPES),
    fields: fc.dictionary(fc.constantFrom(...FIELDS), field, { maxKeys: 8 }),
  }).map(({ type, fields }) => ({ type, ...fields })),
}).map((value) => () => JSON.parse(JSON.stringify(value)));
