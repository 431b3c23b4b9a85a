import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { apply, type Command, type Game, type GameEvent, observe } from "../../core/mod.ts";
import { heroOf } from "../../core/play/game.ts";
import { leavePile } from "../../core/play/surroundings/piles.ts";
import { addTo } from "../../core/rules/items/bag.ts";
import { imprint } from "../../tools/autoplay/imprint.ts";
import { COMMAND_TYPES, makersFor } from "../../tools/autoplay/monkey.ts";
import { autoplay } from "../../tools/autoplay/play.ts";
import { ENGINE, type Engine, Referee } from "../../tools/autoplay/referee.ts";
import { wayOn } from "../../tools/autoplay/way_on.ts";
import { seededRoller } from "../support/commands.ts";
import { content } from "../support/content.ts";
import { beside, build, startInField, summon } from "../support/games.ts";

Deno.test("each of the monkey's makers makes its own type of command", () => {
  const game = startInField();
  const makers = makersFor(game, observe(game), seededRoller(1));
  const makes = (type: Command["type"]) => Array.from({ length: 20 }, makers[type][1]).some((one) => one.type === type);
  assertEquals(COMMAND_TYPES.filter((type) => !makes(type)), []);
});

/** An engine that does some harm after each command that it accepts, or each that it refuses. */
function sabotaged(harm: (game: Game) => void, after = true): Engine {
  return {
    ...ENGINE,
    apply(game, command) {
      const result = apply(game, command);
      if (result.ok === after) harm(game);
      return result;
    },
  };
}

function wallIn(game: Game): void {
  for (const dx of [-1, 0, 1]) for (const dy of [-1, 0, 1]) if (dx || dy) build(game, beside(game, dx, dy), "oak");
}

const SABOTAGE: Record<string, [Engine, RegExp, commands?: number]> = {
  "a refusal that rolls a die": [sabotaged(({ state }) => state.dice.rolls++, false), /refused, and yet changed/],
  "a fang from nowhere": [sabotaged(({ state }) => state.fangs++), /The ledger has \d+ of fangs/],
  "an item from nowhere on the ground": [
    sabotaged((game) => leavePile(game, heroOf(game).at, [{ item: "healing_draught", count: 1 }])),
    /The ledger has \d+ of Healing/,
  ],
  "a lost stack": [sabotaged((game) => heroOf(game).bag.pop()), /The ledger has [1-9]\d* of .*, and the game has 0/],
  "two bodies on a tile": [sabotaged((game) => summon(game, "brigand_footpad", heroOf(game).at)), /hero shares a tile/],
  "a hero in a wall": [sabotaged((game) => build(game, heroOf(game).at, "oak")), /hero is in a blocked tile/],
  "a hero who can go nowhere": [sabotaged(wallIn), /No legal command lets play go on/],
  "a load that forgets something": [
    {
      ...ENGINE,
      load(bytes, content) {
        const game = ENGINE.load(bytes, content);
        game.state.marched++;
        return game;
      },
    },
    /Saving and loading changed the game/,
    5,
  ],
};

for (const [name, [engine, complaint, commands = 1000]] of Object.entries(SABOTAGE)) {
  Deno.test(`the monkey catches ${name}`, () => {
    const { summary } = autoplay(startInField(), { commands, monkey: true, retries: 9, engine });
    assertEquals(summary.outcome, "stuck");
    assertMatch(summary.violations.join("\n"), complaint);
  });
}

Deno.test("the ledger holds a command to the very amounts that its events give", () => {
  const drop: Command = { type: "drop", item: "healing_draught" };
  function faultsOf(told: GameEvent[], harm: (game: Game) => void = () => {}): string[] {
    const game = startInField();
    game.state.fangs = 10;
    heroOf(game).bag.length = 0;
    addTo(heroOf(game).bag, { item: "healing_draught" }, 2);
    const engine: Engine = { ...ENGINE, apply: (game) => (apply(game, drop), harm(game), { ok: true, events: told }) };
    return new Referee(engine, true).send(game, drop).faults;
  }
  const { name } = content.items.get("healing_draught")!;
  const paid: GameEvent[] = [{ type: "purse_changed", fangs: 3 }];
  assertEquals(faultsOf([]), []);
  assertEquals(faultsOf(paid, ({ state }) => state.fangs += 3), []);
  assertEquals(faultsOf(paid, ({ state }) => state.fangs += 4), ["The ledger has 13 of fangs, and the game has 14."]);
  assertEquals(faultsOf(paid), ["The ledger has 13 of fangs, and the game has 10."]);
  assertEquals(faultsOf([], ({ state }) => state.piles.pop()), [`The ledger has 2 of ${name}, and the game has 1.`]);
});

Deno.test("an order is no way on for a party that is walled in", () => {
  const game = startInField();
  assertNotEquals(wayOn(game, observe(game)), undefined);
  wallIn(game);
  assert(apply(game, { type: "force_march", on: true }).ok);
  assertEquals(wayOn(game, observe(game)), undefined);
});

Deno.test("an imprint sees a change of any value, key, length, nesting or byte", () => {
  const make = () => ({ n: 1, lists: [[1], [2]], map: { a: null } as Record<string, null>, bits: new Uint8Array(9) });
  const changes: ((data: ReturnType<typeof make>) => unknown)[] = [
    (data) => data.n++,
    (data) => data.map = { b: null },
    (data) => delete data.map.a,
    (data) => data.lists.push([]),
    (data) => data.lists = [[1, 2], []],
    (data) => data.bits[8] = 1,
  ];
  for (const change of changes) {
    const data = make();
    const isUnchanged = imprint(data);
    assert(isUnchanged());
    change(data);
    assert(!isUnchanged(), String(change));
  }
});
